import pathlib


def caption(path):
    photo = pathlib.Path(path)
    return photo.stem
