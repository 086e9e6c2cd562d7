import { expect, test } from "vitest";
import { namesTests } from "../../../src/checks/testFiles";

test.each([
  ["python3 check.py", "week1/vowels.py", true],
  ['cd "week 1" && sh tests\\all.sh', "week 1/vowels.py", true],
  ["make test", "sum.c", true],
  ["true", "vowels.py", false],
  ["echo test", "vowels.py", false],
  ["python3 main.py", "vowels.py", false],
  ["python3 vowels.py < test.txt", "vowels.py", false],
  ["python3 ./check_prime.py", "week1/check_prime.py", false],
  ["gcc sum.c -o test && ./test", "sum.c", false],
])("%j, for a task in %j, names tests: %s", (command, path, expected) => {
  expect(namesTests(command, path)).toBe(expected);
});
