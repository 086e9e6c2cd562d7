import unittest

from name_badge import badge


class NameBadgeTest(unittest.TestCase):
    def test_ines_from_porto(self):
        self.assertEqual(badge("Ines", "Porto"), "Ines, visiting from Porto")

    def test_a_town_of_two_words(self):
        self.assertEqual(badge("Sam", "Cape Town"), "Sam, visiting from Cape Town")

    def test_a_name_with_an_accent(self):
        self.assertEqual(badge("Zoë", "Ghent"), "Zoë, visiting from Ghent")
