import unittest

from hill_walk import total_climb


class HillWalkTest(unittest.TestCase):
    def test_up_then_down_then_up(self):
        self.assertEqual(total_climb([100, 130, 120, 125]), 35)

    def test_downhill_all_the_way(self):
        self.assertEqual(total_climb([300, 200, 50]), 0)

    def test_a_climb_at_the_very_end(self):
        self.assertEqual(total_climb([10, 10, 10, 70]), 60)

    def test_starting_below_sea_level(self):
        self.assertEqual(total_climb([-20, -5, 15]), 35)

    def test_one_signpost(self):
        self.assertEqual(total_climb([400]), 0)

    def test_no_signposts(self):
        self.assertEqual(total_climb([]), 0)
