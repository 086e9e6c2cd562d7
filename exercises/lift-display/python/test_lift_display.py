import unittest

from lift_display import floors_shown


class LiftDisplayTest(unittest.TestCase):
    def test_from_2_to_5(self):
        self.assertEqual(floors_shown(2, 5), [2, 3, 4, 5])

    def test_from_11_to_14(self):
        self.assertEqual(floors_shown(11, 14), [11, 12, 14])

    def test_up_from_the_basement(self):
        self.assertEqual(floors_shown(-2, 0), [-2, -1, 0])

    def test_staying_on_floor_4(self):
        self.assertEqual(floors_shown(4, 4), [4])
