import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { schemas } from "../../scripts/schemas";

const folder = join(import.meta.dirname, "..", "..", "schemas");

test.each(Object.entries(schemas))(
  "%s is up to date; `npm run schemas` rewrites it",
  async (name, schema) => {
    await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(
      join(folder, name),
    );
  },
);

test("schemas/ holds nothing else", () => {
  expect(readdirSync(folder).filter((name) => !(name in schemas))).toEqual([]);
});
