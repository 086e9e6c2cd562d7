import unittest

from weed_the_row import weed


class WeedTheRowTest(unittest.TestCase):
    def test_one_weed(self):
        row = ["pea", "weed", "kale"]
        weed(row)
        self.assertEqual(row, ["pea", "kale"])

    def test_two_weeds_side_by_side(self):
        row = ["pea", "weed", "weed", "kale"]
        weed(row)
        self.assertEqual(row, ["pea", "kale"])

    def test_nothing_but_weeds(self):
        row = ["weed", "weed", "weed", "weed"]
        weed(row)
        self.assertEqual(row, [])

    def test_no_weeds(self):
        row = ["leek", "leek"]
        weed(row)
        self.assertEqual(row, ["leek", "leek"])

    def test_an_empty_row(self):
        row = []
        weed(row)
        self.assertEqual(row, [])
