import unittest

from orchid_alarm import alarm


class OrchidAlarmTest(unittest.TestCase):
    def test_warm_and_humid(self):
        self.assertIs(alarm(True, True), False)

    def test_cold_and_dry(self):
        self.assertIs(alarm(False, False), True)

    def test_warm_but_dry(self):
        self.assertIs(alarm(True, False), True)

    def test_cold_but_humid(self):
        self.assertIs(alarm(False, True), True)
