import fc from "fast-check";
import { expect, test } from "vitest";
import { Handbook } from "../../../src/tutor/handbook/handbook";
import type { HandbookPage } from "../../../src/tutor/handbook/page";

const page = (id: string, fields: Partial<HandbookPage>): HandbookPage => ({
  id,
  title: id,
  kind: "concept",
  asks: [],
  errors: [],
  body: "",
  ...fields,
});

const handbook = new Handbook([
  page("type-error", { kind: "error", concept: "types", errors: ["TypeError"] }),
  page("not-callable", { kind: "error", errors: ["'int' object is not callable"] }),
  page("casting", { concept: "types", asks: ["convert a string to a number"] }),
  page("types", { concept: "types" }),
  page("division", { asks: ["what does // mean"] }),
  page("remainder", { asks: ["what does % mean"] }),
  page("equality", { asks: ["what does == mean"] }),
  page("updating", { asks: ["what does += mean"], concept: "accumulation" }),
  page("membership", { asks: ["what does in do"] }),
  page("dictionaries", { asks: ["how do I remove a key from a dictionary"] }),
  page("classes", { asks: ["what is a constructor"] }),
]);

test.each([
  ["whats // for", "division"],
  ["what is the % in 7%2", "remainder"],
  ["== ?", "equality"],
  ["what is n+=1", "updating"],
  ['what is "in" for', "membership"],
  ["how do dictionerys work", "dictionaries"],
  ["waht is a cosntructor", "classes"],
  ["how can I turn text into an integer", "casting"],
  ["line 3, in <module>\nTypeError: 'int' object is not callable", "not-callable"],
])("%s finds its page", (question, id) => {
  expect(handbook.find(question)?.id).toBe(id);
});

test.each([
  "",
  "?",
  "how do I use sockets",
  "is my dictionary right?",
  "I think it is a dictionary",
])("%j finds no page", (message) => expect(handbook.find(message)).toBeUndefined());

test("the nearest pages are given however poorly they fit, best first", () => {
  const message = "I think the constructor should remove a key from the dictionary";
  expect(handbook.find(message)).toBeUndefined();
  expect(handbook.nearest(message, 2).map(({ id }) => id)).toEqual(["dictionaries", "classes"]);
  expect(handbook.nearest(message, 1)).toHaveLength(1);
});

test.each([
  ["TypeError: bad operand", "type-error"],
  ["TypeError: ‘int’ object is\n  not callable", "not-callable"],
  ["typeerror int object is not callable", "not-callable"],
  ["KeyError: 3", undefined],
])("the longest fragment in %j decides", (message, id) => {
  expect(handbook.forError(message)?.id).toBe(id);
});

test("a concept's page is the one named after it, else another about it", () => {
  expect(handbook.forConcept("types")?.id).toBe("types");
  expect(handbook.forConcept("accumulation")?.id).toBe("updating");
  expect(handbook.forConcept("recursion")).toBeUndefined();
});

test("no message makes the search throw", () => {
  const word = fc.oneof(fc.string(), fc.constantFrom("constructor", "__proto__", "key", "%"));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(handbook.nearest(words.join(" "), 3).length).toBeLessThanOrEqual(3);
    }),
    { seed: 1 },
  );
});
