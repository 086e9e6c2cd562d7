import unittest

from tea_timer import brew_seconds


class TeaTimerTest(unittest.TestCase):
    def test_green_tea(self):
        self.assertEqual(brew_seconds("green", False), 120)

    def test_strong_green_tea(self):
        self.assertEqual(brew_seconds("green", True), 180)

    def test_mint_tea(self):
        self.assertEqual(brew_seconds("mint", False), 240)

    def test_strong_black_tea(self):
        self.assertEqual(brew_seconds("black", True), 300)
