import unittest

from lost_luggage import desk_message


class LostLuggageTest(unittest.TestCase):
    def test_a_bag_on_the_last_shelf(self):
        self.assertEqual(desk_message(["OSL", "LIM", "NBO"], "NBO"), "Shelf 2")

    def test_a_bag_on_the_first_shelf(self):
        self.assertEqual(desk_message(["OSL", "LIM"], "OSL"), "Shelf 0")

    def test_a_bag_that_never_came(self):
        self.assertEqual(desk_message(["OSL", "LIM"], "AKL"), "Not here")

    def test_two_bags_with_one_tag(self):
        self.assertEqual(desk_message(["OSL", "LIM", "LIM"], "LIM"), "Shelf 1")

    def test_no_shelves(self):
        self.assertEqual(desk_message([], "OSL"), "Not here")
