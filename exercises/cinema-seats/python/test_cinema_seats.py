import unittest

from cinema_seats import free_by_row


class CinemaSeatsTest(unittest.TestCase):
    def test_one_row(self):
        self.assertEqual(free_by_row(["x..x"]), [2])

    def test_three_rows(self):
        self.assertEqual(free_by_row(["..x", "x.x", "..."]), [2, 1, 3])

    def test_a_full_row_at_the_back(self):
        self.assertEqual(free_by_row(["..", "xx"]), [2, 0])

    def test_no_rows(self):
        self.assertEqual(free_by_row([]), [])
