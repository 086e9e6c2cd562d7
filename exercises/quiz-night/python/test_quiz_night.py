import unittest

from quiz_night import winner


class QuizNightTest(unittest.TestCase):
    def test_42_against_37(self):
        self.assertEqual(winner("42", "37"), "Owls")

    def test_9_against_10(self):
        self.assertEqual(winner("9", "10"), "Foxes")

    def test_100_against_99(self):
        self.assertEqual(winner("100", "99"), "Owls")

    def test_equal_scores(self):
        self.assertEqual(winner("15", "15"), "Draw")

    def test_07_against_7(self):
        self.assertEqual(winner("07", "7"), "Draw")
