import unittest

from photo_finish import runner_in


class PhotoFinishTest(unittest.TestCase):
    def test_place_1_of_three(self):
        self.assertEqual(runner_in(["Kip", "Lou", "Mo"], 1), "Kip")

    def test_place_2_of_three(self):
        self.assertEqual(runner_in(["Kip", "Lou", "Mo"], 2), "Lou")

    def test_place_3_of_three(self):
        self.assertEqual(runner_in(["Kip", "Lou", "Mo"], 3), "Mo")

    def test_place_4_of_three(self):
        self.assertIs(runner_in(["Kip", "Lou", "Mo"], 4), None)

    def test_place_0_of_three(self):
        self.assertIs(runner_in(["Kip", "Lou", "Mo"], 0), None)

    def test_no_finishers(self):
        self.assertIs(runner_in([], 1), None)
