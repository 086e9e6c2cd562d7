import unittest

from polar_station import warmest


class PolarStationTest(unittest.TestCase):
    def test_a_summer_week(self):
        self.assertEqual(warmest([2, 7, -1, 4]), 7)

    def test_a_winter_week(self):
        self.assertEqual(warmest([-31, -18, -40]), -18)

    def test_a_single_reading(self):
        self.assertEqual(warmest([-5]), -5)

    def test_the_warmest_comes_last(self):
        self.assertEqual(warmest([-9, -3, 0]), 0)

    def test_a_probe_in_liquid_nitrogen(self):
        self.assertEqual(warmest([-196, -201]), -196)
