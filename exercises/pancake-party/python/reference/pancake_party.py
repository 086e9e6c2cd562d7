adults = int(input())
children = int(input())
print(f"Make {(adults + children) * 3} pancakes")
