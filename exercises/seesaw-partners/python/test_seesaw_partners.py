import unittest

from seesaw_partners import seesaw_pairs


class SeesawPartnersTest(unittest.TestCase):
    def test_20_22_and_30_within_3(self):
        self.assertEqual(seesaw_pairs([20, 22, 30], 3), 1)

    def test_four_equal_weights(self):
        self.assertEqual(seesaw_pairs([25, 25, 25, 25], 0), 6)

    def test_partners_far_apart_in_the_list(self):
        self.assertEqual(seesaw_pairs([31, 18, 40, 29], 2), 1)

    def test_nobody_close_enough(self):
        self.assertEqual(seesaw_pairs([40, 30, 20], 5), 0)

    def test_one_child(self):
        self.assertEqual(seesaw_pairs([20], 10), 0)

    def test_no_children(self):
        self.assertEqual(seesaw_pairs([], 5), 0)
