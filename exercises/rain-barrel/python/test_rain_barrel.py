import unittest

from rain_barrel import water_level


class RainBarrelTest(unittest.TestCase):
    def test_one_shower(self):
        self.assertEqual(water_level([12], 50), 12)

    def test_three_showers(self):
        self.assertEqual(water_level([5, 10, 20], 50), 35)

    def test_more_rain_than_fits(self):
        self.assertEqual(water_level([30, 30, 5], 50), 50)

    def test_a_dry_last_day(self):
        self.assertEqual(water_level([8, 0], 50), 8)

    def test_no_showers(self):
        self.assertEqual(water_level([], 50), 0)
