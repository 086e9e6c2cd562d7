import unittest

from recipe_remix import remix


class RecipeRemixTest(unittest.TestCase):
    def test_an_ingredient_used_twice(self):
        self.assertEqual(
            remix(["milk", "flour", "milk"], "milk", "soya"),
            ["soya", "flour", "soya"],
        )

    def test_the_recipe_after_a_remix(self):
        recipe = ["butter", "flour"]
        remix(recipe, "butter", "oil")
        self.assertEqual(recipe, ["butter", "flour"])

    def test_adding_to_a_version_with_nothing_swapped(self):
        recipe = ["rice"]
        remix(recipe, "egg", "tofu").append("salt")
        self.assertEqual(recipe, ["rice"])

    def test_an_empty_recipe(self):
        self.assertEqual(remix([], "egg", "tofu"), [])
