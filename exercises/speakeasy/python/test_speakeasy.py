import unittest

from speakeasy import door_opens


class SpeakeasyTest(unittest.TestCase):
    def test_the_very_same_text(self):
        self.assertIs(door_opens("pickle", "pickle"), True)

    def test_spoken_in_capitals(self):
        self.assertIs(door_opens("PICKLE", "pickle"), True)

    def test_capitals_in_the_password(self):
        self.assertIs(door_opens("blue moon", "Blue Moon"), True)

    def test_spaces_at_both_ends(self):
        self.assertIs(door_opens("  pickle ", "pickle"), True)

    def test_a_space_after_the_password(self):
        self.assertIs(door_opens("pickle", "pickle "), True)

    def test_a_space_in_the_middle(self):
        self.assertIs(door_opens("pick le", "pickle"), False)

    def test_part_of_the_password(self):
        self.assertIs(door_opens("pick", "pickle"), False)

    def test_nothing_spoken(self):
        self.assertIs(door_opens("", "pickle"), False)
