import unittest

from pond_survey import pond_size


class PondSurveyTest(unittest.TestCase):
    def test_standing_on_land(self):
        self.assertEqual(pond_size([".~"], 0, 0), 0)

    def test_a_puddle(self):
        self.assertEqual(pond_size(["...", ".~.", "..."], 1, 1), 1)

    def test_two_squares_side_by_side(self):
        self.assertEqual(pond_size(["~~"], 0, 0), 2)

    def test_a_ring_round_an_island(self):
        self.assertEqual(pond_size(["~~~", "~.~", "~~~"], 2, 1), 8)

    def test_ponds_that_meet_at_a_corner(self):
        self.assertEqual(pond_size(["~.", ".~"], 0, 0), 1)

    def test_ponds_on_opposite_edges(self):
        self.assertEqual(pond_size(["~.~", "...", "~.."], 0, 0), 1)

    def test_a_winding_pond(self):
        self.assertEqual(pond_size(["~.~~", "~.~.", "~~~."], 0, 3), 8)
