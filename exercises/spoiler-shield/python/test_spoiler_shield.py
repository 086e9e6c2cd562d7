import unittest

from spoiler_shield import shield


class SpoilerShieldTest(unittest.TestCase):
    def test_one_mention(self):
        self.assertEqual(shield("It was Mabel all along", "Mabel"), "It was ??? all along")

    def test_two_mentions(self):
        self.assertEqual(shield("Ray lied. Poor Ray.", "Ray"), "??? lied. Poor ???.")

    def test_no_mention(self):
        self.assertEqual(shield("A fine read", "Mabel"), "A fine read")

    def test_an_empty_review(self):
        self.assertEqual(shield("", "Ray"), "")
