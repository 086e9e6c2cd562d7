import unittest

from pass_the_parcel import count_sweets


class PassTheParcelTest(unittest.TestCase):
    def test_one_layer(self):
        self.assertEqual(count_sweets(["sweet", "sticker", "sweet"]), 2)

    def test_a_parcel_inside_a_parcel(self):
        self.assertEqual(count_sweets(["sweet", ["sweet"]]), 2)

    def test_two_parcels_side_by_side(self):
        self.assertEqual(count_sweets([["sweet"], ["sweet", "sweet"], "sweet"]), 4)

    def test_five_layers_of_paper(self):
        self.assertEqual(count_sweets([[[[["sweet"]]]]]), 1)

    def test_only_wrapping(self):
        self.assertEqual(count_sweets([[], [[]]]), 0)

    def test_an_empty_parcel(self):
        self.assertEqual(count_sweets([]), 0)
