import unittest

from treasure_map import walk


class TreasureMapTest(unittest.TestCase):
    def test_no_legs(self):
        self.assertEqual(walk((2, 7), []), (2, 7))

    def test_a_diagonal_leg(self):
        self.assertEqual(walk((0, 0), [(3, 3)]), (3, 3))

    def test_one_leg_to_the_east(self):
        self.assertEqual(walk((0, 0), [(5, 0)]), (5, 0))

    def test_two_legs(self):
        self.assertEqual(walk((1, 1), [(4, -2), (0, 6)]), (5, 5))

    def test_a_leg_to_the_south(self):
        self.assertEqual(walk((2, 7), [(0, -3)]), (2, 4))
