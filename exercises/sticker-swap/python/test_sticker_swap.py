import unittest

from sticker_swap import album_state


class StickerSwapTest(unittest.TestCase):
    def test_no_stickers(self):
        self.assertEqual(album_state([], 10), [10, 0])

    def test_all_different(self):
        self.assertEqual(album_state([4, 1, 7], 10), [7, 0])

    def test_one_number_twice(self):
        self.assertEqual(album_state([4, 1, 4], 10), [8, 1])

    def test_one_number_four_times(self):
        self.assertEqual(album_state([2, 2, 2, 2], 5), [4, 3])
