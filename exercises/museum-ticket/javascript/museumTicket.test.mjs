import assert from "node:assert/strict";
import { test } from "node:test";
import { ticketPrice } from "./museumTicket.mjs";

test("on Tuesday", () => {
  assert.equal(ticketPrice("Tuesday"), 0);
});

test("on Sunday", () => {
  assert.equal(ticketPrice("Sunday"), 0);
});

test("on Monday", () => {
  assert.equal(ticketPrice("Monday"), 12);
});

test("on Saturday", () => {
  assert.equal(ticketPrice("Saturday"), 12);
});
