import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const sheet = readFileSync(new URL("./rustInAJar.md", import.meta.url), "utf8");

/** What follows the label on its line, and the last equals sign if there is one. */
function answer(label) {
  const lines = sheet.replaceAll(/[*_`$]/g, "").split(/\r?\n/);
  const line = lines.findLast((text) => text.trim().toLowerCase().startsWith(`${label}:`)) ?? "";
  return line
    .slice(line.indexOf(":") + 1)
    .split(/[=≈]/)
    .at(-1)
    .trim();
}

/** Allows for rounding, a decimal comma and a unit. */
function assertNear(label, expected) {
  const [digits = "NaN"] = /-?\d*[.,]?\d+/.exec(answer(label).replace("−", "-")) ?? [];
  const given = Number(digits.replace(",", "."));
  assert.ok(Math.abs(given - expected) <= expected * 0.02, `expected: ${expected}`);
}

test("the moles of iron", () => {
  assertNear("moles of iron", 0.2);
});

test("the moles of oxygen", () => {
  assertNear("moles of oxygen", 0.2);
});

test("the reactant that runs out", () => {
  assert.match(answer("runs out"), /^(?:the )?(?:iron|fe)\b/i);
});

test("the mass of the product", () => {
  assertNear("mass of product", 16);
});
