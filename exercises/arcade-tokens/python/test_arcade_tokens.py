import unittest

from arcade_tokens import tokens_left


class ArcadeTokensTest(unittest.TestCase):
    def test_no_machines(self):
        self.assertEqual(tokens_left(10, []), 10)

    def test_two_cheap_machines(self):
        self.assertEqual(tokens_left(10, [3, 4]), 3)

    def test_a_machine_that_costs_too_much(self):
        self.assertEqual(tokens_left(5, [2, 9, 1]), 2)

    def test_spending_the_last_token(self):
        self.assertEqual(tokens_left(4, [4, 1]), 0)
