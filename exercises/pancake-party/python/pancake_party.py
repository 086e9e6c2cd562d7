# @socratic-task Read two lines: the number of adults, then the number of children.
# Everyone eats 3 pancakes. Print how many to make. For 2 adults and 4 children, print
# "Make 18 pancakes".

adults = input()
children = input()
