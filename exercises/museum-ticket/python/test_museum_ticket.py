import unittest

from museum_ticket import ticket_price


class MuseumTicketTest(unittest.TestCase):
    def test_on_tuesday(self):
        self.assertEqual(ticket_price("Tuesday"), 0)

    def test_on_sunday(self):
        self.assertEqual(ticket_price("Sunday"), 0)

    def test_on_monday(self):
        self.assertEqual(ticket_price("Monday"), 12)

    def test_on_saturday(self):
        self.assertEqual(ticket_price("Saturday"), 12)
