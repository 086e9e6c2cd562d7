import unittest

from rehearsal_room import hours_in_use


class RehearsalRoomTest(unittest.TestCase):
    def test_two_that_overlap(self):
        self.assertEqual(hours_in_use([[9, 12], [11, 14]]), 5)

    def test_a_gap_between_two(self):
        self.assertEqual(hours_in_use([[9, 10], [15, 17]]), 3)

    def test_back_to_back(self):
        self.assertEqual(hours_in_use([[9, 11], [11, 12]]), 3)

    def test_short_ones_inside_a_long_one(self):
        self.assertEqual(hours_in_use([[8, 20], [9, 10], [12, 13]]), 12)

    def test_out_of_order(self):
        self.assertEqual(hours_in_use([[14, 16], [9, 11], [10, 15]]), 7)

    def test_the_same_booking_twice(self):
        self.assertEqual(hours_in_use([[0, 2], [0, 2]]), 2)

    def test_no_bookings(self):
        self.assertEqual(hours_in_use([]), 0)
