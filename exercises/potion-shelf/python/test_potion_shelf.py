import unittest

from potion_shelf import brew


class PotionShelfTest(unittest.TestCase):
    def test_just_enough_of_everything(self):
        stock = {"moss": 5, "dew": 2}
        brew(stock, {"moss": 1, "dew": 2})
        self.assertEqual(stock, {"moss": 4, "dew": 0})

    def test_short_of_the_first_ingredient(self):
        stock = {"moss": 1, "dew": 2}
        with self.assertRaises(ValueError):
            brew(stock, {"moss": 3, "dew": 1})
        self.assertEqual(stock, {"moss": 1, "dew": 2})

    def test_short_of_the_last_ingredient(self):
        stock = {"moss": 5, "dew": 2}
        with self.assertRaises(ValueError):
            brew(stock, {"moss": 1, "dew": 3})
        self.assertEqual(stock, {"moss": 5, "dew": 2})

    def test_an_ingredient_never_stocked(self):
        stock = {"moss": 5}
        with self.assertRaises(ValueError):
            brew(stock, {"moss": 2, "ash": 1})
        self.assertEqual(stock, {"moss": 5})
