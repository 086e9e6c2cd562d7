# @socratic-task is_risky(ingredients, allergies) takes two lists. It returns True if
# any of a dish's ingredients is among a guest's allergies, and False otherwise.
# The code below has a bug. Find it and fix it.


def is_risky(ingredients, allergies):
    for ingredient in ingredients:
        if ingredient in allergies:
            return True
        else:
            return False
