import os
import tempfile
import unittest

from ships_log import add_entry


def counts(entries):
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "log.txt")
        return [add_entry(path, entry) for entry in entries]


class ShipsLogTest(unittest.TestCase):
    def test_one_entry(self):
        self.assertEqual(counts(["Set sail"]), [1])

    def test_two_entries(self):
        self.assertEqual(counts(["Set sail", "Fog"]), [1, 2])

    def test_the_same_entry_three_times(self):
        self.assertEqual(counts(["Calm", "Calm", "Calm"]), [1, 2, 3])
