import unittest

from rooftop_snail import days_to_roof


class RooftopSnailTest(unittest.TestCase):
    def test_a_snail_that_never_slips(self):
        self.assertEqual(days_to_roof(6, 2, 0), 3)

    def test_up_3_and_down_2_on_a_wall_of_10(self):
        self.assertEqual(days_to_roof(10, 3, 2), 8)

    def test_a_climb_as_high_as_the_wall(self):
        self.assertEqual(days_to_roof(5, 5, 4), 1)

    def test_up_4_and_down_1_on_a_wall_of_11(self):
        self.assertEqual(days_to_roof(11, 4, 1), 4)
