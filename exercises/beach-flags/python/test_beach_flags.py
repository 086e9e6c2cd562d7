import unittest

from beach_flags import flag


class BeachFlagsTest(unittest.TestCase):
    def test_0_knots(self):
        self.assertEqual(flag(0), "green")

    def test_15_knots(self):
        self.assertEqual(flag(15), "yellow")

    def test_24_and_a_half_knots(self):
        self.assertEqual(flag(24.5), "yellow")

    def test_25_knots(self):
        self.assertEqual(flag(25), "red")

    def test_39_knots(self):
        self.assertEqual(flag(39), "red")

    def test_40_knots(self):
        self.assertEqual(flag(40), "closed")
