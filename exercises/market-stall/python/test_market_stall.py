import unittest

from market_stall import closing_price


class MarketStallTest(unittest.TestCase):
    def test_no_markdown(self):
        self.assertEqual(closing_price(200, 3, 0), 610)

    def test_one_melon_marked_down(self):
        self.assertEqual(closing_price(200, 1, 50), 160)

    def test_four_melons_marked_down(self):
        self.assertEqual(closing_price(150, 4, 30), 490)

    def test_melons_given_away(self):
        self.assertEqual(closing_price(80, 2, 80), 10)
