# @socratic-task A parcel is a list. Each thing in it is text, such as "sweet" or
# "sticker", or another parcel. Write count_sweets(parcel), which returns how many
# times "sweet" is in it, at any depth.


def count_sweets(parcel):
    pass
