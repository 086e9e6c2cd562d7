import unittest

from buoy_signals import wave_heights


class BuoySignalsTest(unittest.TestCase):
    def test_a_clear_day(self):
        self.assertEqual(wave_heights(["3", "12"]), [3, 12])

    def test_static_at_the_end(self):
        self.assertEqual(wave_heights(["3", "4#"]), [3])

    def test_static_in_the_middle(self):
        self.assertEqual(wave_heights(["3", "z~", "5"]), [3, 5])

    def test_a_blank_signal_and_then_a_flat_sea(self):
        self.assertEqual(wave_heights(["", "0"]), [0])

    def test_nothing_but_static(self):
        self.assertEqual(wave_heights(["?", "x"]), [])
