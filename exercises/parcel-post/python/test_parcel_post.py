import unittest

from parcel_post import postage


class ParcelPostTest(unittest.TestCase):
    def test_a_plain_parcel(self):
        self.assertEqual(postage(1, False, False), 5)

    def test_exactly_10_kilos(self):
        self.assertEqual(postage(10, False, False), 5)

    def test_overseas_only(self):
        self.assertEqual(postage(2, False, True), 14)

    def test_heavy_and_fragile(self):
        self.assertEqual(postage(12, True, False), 11)

    def test_fragile_and_overseas(self):
        self.assertEqual(postage(3, True, True), 16)

    def test_all_three(self):
        self.assertEqual(postage(11, True, True), 20)
