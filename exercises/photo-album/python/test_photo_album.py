import unittest

from photo_album import caption


class PhotoAlbumTest(unittest.TestCase):
    def test_a_photo_in_a_folder(self):
        self.assertEqual(caption("trips/rome.jpg"), "rome")

    def test_no_folder(self):
        self.assertEqual(caption("cat.png"), "cat")

    def test_two_dots(self):
        self.assertEqual(caption("home/party.2.jpeg"), "party.2")
