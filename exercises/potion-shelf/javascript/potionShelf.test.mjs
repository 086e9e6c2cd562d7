import assert from "node:assert/strict";
import { test } from "node:test";
import { brew } from "./potionShelf.mjs";

test("just enough of everything", () => {
  const stock = { moss: 5, dew: 2 };
  brew(stock, { moss: 1, dew: 2 });
  assert.deepEqual(stock, { moss: 4, dew: 0 });
});

test("short of the first ingredient", () => {
  const stock = { moss: 1, dew: 2 };
  assert.throws(() => brew(stock, { moss: 3, dew: 1 }), RangeError);
  assert.deepEqual(stock, { moss: 1, dew: 2 });
});

test("short of the last ingredient", () => {
  const stock = { moss: 5, dew: 2 };
  assert.throws(() => brew(stock, { moss: 1, dew: 3 }), RangeError);
  assert.deepEqual(stock, { moss: 5, dew: 2 });
});

test("an ingredient never stocked", () => {
  const stock = { moss: 5 };
  assert.throws(() => brew(stock, { moss: 2, ash: 1 }), RangeError);
  assert.deepEqual(stock, { moss: 5 });
});
