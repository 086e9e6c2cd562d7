import fc from "fast-check";
import { expect, test } from "vitest";
import { answerLimit, readAnswer } from "../../../src/models/answer";

const value = { action: "question", text: 'Why "}" and </think> here?', lines: { from: 1 } };
const json = JSON.stringify(value, null, 2);
const plain = '{"action":"silent"}';

test.each([
  ["alone", json],
  ["after a BOM", `\uFEFF${plain}`],
  ["in a fence", `\`\`\`json\r\n${json}\r\n\`\`\``],
  ["amid prose with braces", `The loop {i} is fine.\n${plain}\nGood luck :}`],
  ["after reasoning with a draft", `<think>{"action":"draft"} or {"a</think>${plain}`],
  ["after reasoning whose opening tag the template wrote", `{"a": hmm</think>${plain}`],
  ["after a first attempt", `{"action":"draft"}\nOn reflection:\n${plain}`],
])("an answer is read %s", (_, text) => {
  expect(readAnswer(text)).toEqual({
    ok: true,
    value: text.includes(plain) ? JSON.parse(plain) : value,
  });
});

test.each([
  ["nothing", "", "malformed"],
  ["a bare value", "[1, 2]", "malformed"],
  ["a cut-off object with a whole one inside", '{"lines": {"from": 1}, "text": "Wh', "malformed"],
  ["a draft in unfinished reasoning", `<think>${plain}`, "malformed"],
  ["a draft in finished reasoning", `<think>${plain}</think>No idea.`, "malformed"],
  ["unclosed braces up to the limit", '{"'.repeat(answerLimit / 2), "malformed"],
  ["an apology", "I’m sorry, but I can’t assist with that.", "refused"],
  ["too much", plain.padEnd(answerLimit + 1), "oversized"],
])("%s is no answer", (_, text, kind) => {
  expect(readAnswer(text)).toMatchObject({ ok: false, failure: { kind } });
});

test("any object survives a preamble and a fence", () => {
  const objects = fc.dictionary(fc.string(), fc.string({ unit: "grapheme" }), { minKeys: 1 });
  fc.assert(
    fc.property(objects, (object) => {
      const text = JSON.stringify(object);
      const result = readAnswer(`<think>{</think>Here:\n\`\`\`json\n${text}\n\`\`\``);
      expect(result).toEqual({ ok: true, value: JSON.parse(text) });
    }),
    { seed: 1 },
  );
});
