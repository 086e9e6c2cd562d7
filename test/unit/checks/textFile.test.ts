import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "../../../src/system/textFile";

const little = (text) => Buffer.from(text, "utf16le");
const text = "print('café')\r\n\tx = 1\rend\n";

it.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${text}`)],
  ["UTF-16 LE with a BOM", little(`\uFEFF${text}`)],
  ["UTF-16 BE with a BOM", little(`\uFEFF${text}`).swap16()],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe("print('café')\n\tx = 1\nend\n");
});

it("marks a letter of another encoding, and loses nothing around it", () => {
  expect(decodeText(Buffer.from('"café"\r\nx', "latin1"))).toBe('"caf\uFFFD"\nx');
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
