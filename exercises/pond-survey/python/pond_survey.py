# @socratic-task A field is a list of equally long lines of text, with "~" for water
# and "." for land. Squares of water form one pond when they touch along a side. Write
# pond_size(field, row, column), which returns the number of squares in the pond at
# that spot, or 0 on land. Rows and columns count from 0.


def pond_size(field, row, column):
    pass
