import unittest

from dawn_chorus import tally


class DawnChorusTest(unittest.TestCase):
    def test_one_sighting(self):
        self.assertEqual(tally([["wren", 2]]), {"wren": 2})

    def test_two_different_birds(self):
        self.assertEqual(tally([["wren", 1], ["rook", 12]]), {"wren": 1, "rook": 12})

    def test_a_bird_that_comes_back(self):
        self.assertEqual(tally([["tit", 3], ["owl", 1], ["tit", 4]]), {"tit": 7, "owl": 1})

    def test_no_sightings(self):
        self.assertEqual(tally([]), {})
