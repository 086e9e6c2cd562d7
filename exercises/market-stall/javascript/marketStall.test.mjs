import assert from "node:assert/strict";
import { test } from "node:test";
import { closingPrice } from "./marketStall.mjs";

test("no markdown", () => {
  assert.equal(closingPrice(200, 3, 0), 610);
});

test("one melon marked down", () => {
  assert.equal(closingPrice(200, 1, 50), 160);
});

test("four melons marked down", () => {
  assert.equal(closingPrice(150, 4, 30), 490);
});

test("melons given away", () => {
  assert.equal(closingPrice(80, 2, 80), 10);
});
