# @socratic-task flows_into is a dictionary from each river to the water that it
# joins. ends_in(water, flows_into) follows the flow, and returns the first water that
# flows into nothing else. Water never flows in a circle.
# The code below has a bug. Find it and fix it.


def ends_in(water, flows_into):
    if water not in flows_into:
        return water
    ends_in(flows_into[water], flows_into)
