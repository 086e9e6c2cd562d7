import unittest

from shunting_yard import make_train


class ShuntingYardTest(unittest.TestCase):
    def test_no_sidings(self):
        self.assertEqual(make_train([]), ["engine"])

    def test_one_wagon(self):
        self.assertEqual(make_train([["coal"]]), ["engine", "coal"])

    def test_two_sidings(self):
        self.assertEqual(
            make_train([["coal", "milk"], ["post"]]),
            ["engine", "coal", "milk", "post"],
        )

    def test_an_empty_siding(self):
        self.assertEqual(make_train([[], ["logs"]]), ["engine", "logs"])
