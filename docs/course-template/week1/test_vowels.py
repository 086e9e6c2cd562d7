import unittest

from vowels import count_vowels


class CountVowels(unittest.TestCase):
    def test_word(self):
        self.assertEqual(count_vowels("banana"), 3)

    def test_capitals(self):
        self.assertEqual(count_vowels("Apple"), 2)

    def test_empty_text(self):
        self.assertEqual(count_vowels(""), 0)
