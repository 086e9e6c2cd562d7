import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "../../../src/system/textFile";

const little = (text) => Buffer.from(text, "utf16le");
const text = "print('café')\r\n\tx = 1\rend\n";

it.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${text}`)],
  ["UTF-16 LE", little(text)],
  ["UTF-16 LE with a BOM", little(`\uFEFF${text}`)],
  ["UTF-16 BE", little(text).swap16()],
  ["UTF-16 BE with a BOM", little(`\uFEFF${text}`).swap16()],
  ["Latin-1", Buffer.from(text, "latin1")],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe("print('café')\n\tx = 1\nend\n");
});

it("decodes Windows' quotes and euro sign", () => {
  expect(decodeText(Uint8Array.of(0x93, 0x80, 0x35, 0x94))).toBe("“€5”");
});

it("takes any bytes, and leaves them as they were", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (tail) => {
      const bytes = Uint8Array.of(0xfe, 0xff, ...tail);
      expect(decodeText(bytes)).not.toContain("\r");
      expect(bytes.slice(2)).toEqual(tail);
    }),
    { seed: 4 },
  );
});
