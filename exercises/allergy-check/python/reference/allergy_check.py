def is_risky(ingredients, allergies):
    for ingredient in ingredients:
        if ingredient in allergies:
            return True
    return False
