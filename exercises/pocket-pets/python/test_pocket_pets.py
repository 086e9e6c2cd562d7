import unittest

from pocket_pets import Pet


class PocketPetsTest(unittest.TestCase):
    def test_a_first_pet_taught_a_trick_twice(self):
        pet = Pet("Bix")
        for trick in ["sit", "spin", "sit"]:
            pet.learn(trick)
        self.assertEqual(pet.show(), ["sit", "spin"])

    def test_a_pet_that_hatches_later(self):
        Pet("Bix").learn("wave")
        self.assertEqual(Pet("Momo").show(), [])

    def test_two_pets_taught_in_turn(self):
        bix, momo = Pet("Bix"), Pet("Momo")
        bix.learn("sit")
        momo.learn("sing")
        self.assertEqual([bix.show(), momo.show()], [["sit"], ["sing"]])
