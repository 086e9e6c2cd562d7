import unittest

from carousel import turn


class CarouselTest(unittest.TestCase):
    def test_three_different_riders(self):
        self.assertEqual(turn("Ada", "Bo", "Cy"), ["Cy", "Ada", "Bo"])

    def test_only_the_horse_has_a_rider(self):
        self.assertEqual(turn("Ada", "", ""), ["", "Ada", ""])

    def test_two_riders_share_a_name(self):
        self.assertEqual(turn("Bo", "Cy", "Bo"), ["Bo", "Bo", "Cy"])
