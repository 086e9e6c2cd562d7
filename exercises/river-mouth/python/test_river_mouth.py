import unittest

from river_mouth import ends_in


class RiverMouthTest(unittest.TestCase):
    def test_starting_at_sea(self):
        self.assertEqual(ends_in("North Sea", {"Rhine": "North Sea"}), "North Sea")

    def test_one_step_from_the_sea(self):
        self.assertEqual(ends_in("Rhine", {"Rhine": "North Sea"}), "North Sea")

    def test_three_steps_from_the_sea(self):
        self.assertEqual(
            ends_in("Saar", {"Moselle": "Rhine", "Saar": "Moselle", "Rhine": "North Sea"}),
            "North Sea",
        )

    def test_an_empty_map(self):
        self.assertEqual(ends_in("Lake Eyre", {}), "Lake Eyre")
