import unittest

from flip_book import next_frame


class FlipBookTest(unittest.TestCase):
    def test_a_dark_pixel(self):
        self.assertEqual(next_frame([[0, 0], [0, 0]], 1, 0), [[0, 0], [1, 0]])

    def test_a_lit_pixel(self):
        self.assertEqual(next_frame([[1, 1, 1]], 0, 2), [[1, 1, 0]])

    def test_the_earlier_frame_afterwards(self):
        frame = [[0, 0], [0, 0]]
        next_frame(frame, 0, 1)
        self.assertEqual(frame, [[0, 0], [0, 0]])

    def test_drawing_on_another_row_of_the_new_frame(self):
        frame = [[0], [0]]
        next_frame(frame, 0, 0)[1][0] = 1
        self.assertEqual(frame, [[0], [0]])
