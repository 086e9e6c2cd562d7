import unittest

from phrasebook import turn_around


class PhrasebookTest(unittest.TestCase):
    def test_one_word(self):
        self.assertEqual(turn_around({"cat": "gato"}), {"gato": ["cat"]})

    def test_finger_and_toe(self):
        self.assertEqual(
            turn_around({"finger": "dedo", "toe": "dedo"}),
            {"dedo": ["finger", "toe"]},
        )

    def test_words_out_of_order(self):
        self.assertEqual(
            turn_around({"weather": "tiempo", "sun": "sol", "time": "tiempo"}),
            {"tiempo": ["time", "weather"], "sol": ["sun"]},
        )

    def test_an_empty_phrasebook(self):
        self.assertEqual(turn_around({}), {})
