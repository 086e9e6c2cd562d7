import unittest

from river_ferry import crossings


class RiverFerryTest(unittest.TestCase):
    def test_20_people_and_10_seats(self):
        self.assertEqual(crossings(20, 10), 2)

    def test_21_people_and_10_seats(self):
        self.assertEqual(crossings(21, 10), 3)

    def test_29_people_and_10_seats(self):
        self.assertEqual(crossings(29, 10), 3)

    def test_one_person(self):
        self.assertEqual(crossings(1, 12), 1)

    def test_nobody_waiting(self):
        self.assertEqual(crossings(0, 8), 0)

    def test_a_ferry_with_one_seat(self):
        self.assertEqual(crossings(5, 1), 5)
