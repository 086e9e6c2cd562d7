import unittest

from diving_judges import dive_score


class DivingJudgesTest(unittest.TestCase):
    def test_four_different_marks(self):
        self.assertEqual(dive_score([6, 9, 7, 4]), 13)

    def test_two_judges_share_the_top_mark(self):
        self.assertEqual(dive_score([9, 9, 7, 4]), 16)

    def test_two_judges_share_the_bottom_mark(self):
        self.assertEqual(dive_score([5, 10, 5, 8]), 13)

    def test_all_judges_agree(self):
        self.assertEqual(dive_score([8, 8, 8]), 8)

    def test_one_mark(self):
        self.assertEqual(dive_score([7]), 0)

    def test_no_marks(self):
        self.assertEqual(dive_score([]), 0)
