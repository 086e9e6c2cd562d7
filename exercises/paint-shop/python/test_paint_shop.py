import unittest

from paint_shop import tins_for_wall


class PaintShopTest(unittest.TestCase):
    def test_a_wall_of_3_by_2_with_tins_of_12(self):
        self.assertEqual(tins_for_wall(3, 2, 12), 1)

    def test_a_wall_of_10_by_3_with_tins_of_12(self):
        self.assertEqual(tins_for_wall(10, 3, 12), 5)

    def test_a_wall_of_5_by_3_with_tins_of_8(self):
        self.assertEqual(tins_for_wall(5, 3, 8), 4)

    def test_a_small_patch(self):
        self.assertEqual(tins_for_wall(1, 1, 10), 1)
