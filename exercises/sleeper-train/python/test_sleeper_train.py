import unittest

from sleeper_train import arrival_hour


class SleeperTrainTest(unittest.TestCase):
    def test_a_day_trip(self):
        self.assertEqual(arrival_hour(8, 5), 13)

    def test_leaving_at_22_for_9_hours(self):
        self.assertEqual(arrival_hour(22, 9), 7)

    def test_leaving_at_20_for_4_hours(self):
        self.assertEqual(arrival_hour(20, 4), 0)

    def test_leaving_at_13_for_146_hours(self):
        self.assertEqual(arrival_hour(13, 146), 15)

    def test_leaving_at_0_for_48_hours(self):
        self.assertEqual(arrival_hour(0, 48), 0)

    def test_no_travel(self):
        self.assertEqual(arrival_hour(23, 0), 23)
