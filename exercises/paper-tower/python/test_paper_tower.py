import unittest

from paper_tower import folds


class PaperTowerTest(unittest.TestCase):
    def test_from_1_to_5(self):
        self.assertEqual(folds(1, 5), 3)

    def test_from_1_to_exactly_8(self):
        self.assertEqual(folds(1, 8), 3)

    def test_a_sheet_thicker_than_the_height(self):
        self.assertEqual(folds(9, 4), 0)

    def test_a_sheet_as_thick_as_the_height(self):
        self.assertEqual(folds(6, 6), 0)

    def test_to_the_moon_in_millimetres(self):
        self.assertEqual(folds(0.1, 384400000000), 42)
