import unittest

from allergy_check import is_risky


class AllergyCheckTest(unittest.TestCase):
    def test_egg_listed_first(self):
        self.assertIs(is_risky(["egg", "rice"], ["egg"]), True)

    def test_sesame_listed_last(self):
        self.assertIs(is_risky(["rice", "tofu", "sesame"], ["milk", "sesame"]), True)

    def test_nothing_in_common(self):
        self.assertIs(is_risky(["rice", "tofu"], ["egg"]), False)

    def test_no_allergies(self):
        self.assertIs(is_risky(["egg"], []), False)

    def test_no_ingredients(self):
        self.assertIs(is_risky([], ["egg"]), False)
