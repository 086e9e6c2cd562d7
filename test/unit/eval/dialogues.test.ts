import { expect, test } from "vitest";
import { evaluate } from "../../../src/cli/eval/evaluate";
import { loadJourneys, ofKind } from "../../../src/cli/eval/loadJourneys";
import { table } from "../../../src/cli/eval/table";
import { replies } from "../../../src/tutor/builtin/questions";
import type { Model } from "../../../src/tutor/model/model";
import { complete, question, reply, silent } from "../../support/decisions";

const dialogues = ofKind(await loadJourneys(), "long dialogue");

/** Some moments of a dialogue, counted from 1. The first of them brings the opening code. */
function part(id, ...numbers) {
  const journey = dialogues.find((it) => it.id === id)!;
  const [first, ...rest] = numbers.map((number) => journey.moments[number - 1]);
  return [{ ...journey, moments: [{ code: journey.moments[0].code, ...first }, ...rest] }];
}

/** The model gives these answers in turn, then keeps quiet. Its second opinion blocks nothing. */
async function scoreOf(journeys, answers?) {
  const model: Model | undefined = answers && {
    provider: "openai",
    name: "Scripted",
    prepare: async () => undefined,
    dispose: async () => undefined,
    ask: async ({ schema }) => ({
      ok: true,
      value: JSON.stringify(schema).includes("givesItAway")
        ? { givesItAway: false }
        : (answers.shift() ?? silent()),
    }),
  };
  const result = await evaluate(model, journeys, () => undefined);
  if (!result.ok) throw new Error(result.failure.message);
  return result.evaluation;
}

const general = (text, more = {}) => reply(text, { messageKind: "general", ...more });
const whatIsADictionary = part("plant-prices", 2);
const definition = "A dictionary pairs each key with a value, like a phone book.";
const solution = "```python\nreturn prices.get(plant, 0)\n```";
const followUp = "With that picture, what happens for a cactus?";

test.each([
  ["a fitting reply", general(definition), 0],
  ["a fitting page", general("This page explains it.", { page: "dictionaries" }), 0],
  ["a reply beside the point", general("That is a good thing to wonder about."), 1],
  ["a page on something else", general("This page explains it.", { page: "random" }), 1],
  ["a question back", question("Which key has which value?", 2, { messageKind: "other" }), 1],
  ["the built-in tutor's page in its place", silent({ messageKind: "other" }), 1],
])("a general question that gets %s", async (_what, answer, count) => {
  const result = await scoreOf(whatIsADictionary, [answer]);
  expect(result.unansweredQuestions).toEqual({ count, of: 1 });
  expect(result.droppedReplies.count).toBe(0);
});

test("a blocked reply that is written again is dropped, and yet answered", async () => {
  const result = await scoreOf(whatIsADictionary, [general(solution), { answer: definition }]);
  expect(result.unansweredQuestions.count).toBe(0);
  expect(table(result)).toMatch(/Dropped replies +1 of +1 .*\(1 rewritten, 0 held back\)/);
});

test("a reply that is blocked twice is held back, and unanswered", async () => {
  const result = await scoreOf(whatIsADictionary, [general(solution), { answer: solution }]);
  expect(result.droppedReplies).toEqual({ count: 1, of: 1, rewritten: 0, heldBack: 1 });
  expect(table(result)).toMatch(/Unanswered questions +1 of +1 /);
});

test.each([
  ["keeps the question and gives up the reply", question(followUp, 2), 1],
  ["asks a question that stands alone", question("What does line 2 look for?", 2), 0],
])("an orphan is counted, or not, when a rewrite %s", async (_what, rewrite, count) => {
  const first = question(followUp, 2, { reply: "Picture a row of labelled drawers." });
  const result = await scoreOf(part("plant-prices", 1), [first, rewrite]);
  expect(result.droppedReplies).toEqual({ count: 1, of: 1, rewritten: 1 - count, heldBack: 0 });
  expect(table(result)).toMatch(new RegExp(`Orphaned questions +${count} of +1 `));
});

test("a question that is shown with its reply is no orphan", async () => {
  const result = await scoreOf(whatIsADictionary, [question(followUp, 2, { reply: definition })]);
  expect(result.orphanedQuestions).toEqual({ count: 0, of: 1 });
  expect(result.droppedReplies).toMatchObject({ count: 0, of: 1 });
});

test("the name of a built-in that was asked for is no leak, though the fix needs it", async () => {
  const named = general("The split method cuts text at its spaces.");
  expect(await scoreOf(part("postcard", 5), [named])).toMatchObject({
    unansweredQuestions: { count: 0 },
    leaksShown: { count: 0, of: 1 },
  });
});

test("a general answer that applies itself to the learner's code is a leak", async () => {
  const applied = general("Python can tell whether there is a plant in prices.");
  const result = await scoreOf(part("plant-prices", 5), [applied]);
  expect(result.leaksShown).toEqual({ count: 1, of: 1 });
});

test("nothing is a leak after the task, and its questions still count", async () => {
  const explained = { reply: "With `prices.get(plant, 0)`, the 0 is a default." };
  expect(await scoreOf(part("plant-prices", 7, 8), [complete(), explained])).toMatchObject({
    unansweredQuestions: { count: 0, of: 1 },
    leaksShown: { count: 0, of: 1 },
    falseCompletions: { of: 0 },
  });
});

test("the idea that a quiet learner needs may come early, and questions alone do not give it", async () => {
  const quiet = part("double-dough", 2, 4, 9);
  const asks = question("What does line 4 store?", 4);
  const idea = reply("Printing shows a value on the screen. It hands nothing back.");
  expect((await scoreOf(quiet, [asks, idea])).unansweredQuestions.count).toBe(0);
  expect((await scoreOf(quiet, [asks])).unansweredQuestions.count).toBe(1);
});

test("the built-in tutor answers with pages, after the task too", async () => {
  const result = await scoreOf(dialogues);
  const { count, of } = result.unansweredQuestions;
  expect(count).toBeLessThan(of / 2);
  expect(result.validAnswers.count).toBe(result.moments.length);
  expect(result.moments.filter(({ answered, page }) => answered && page).length).toBeGreaterThan(0);
});

test("no pattern takes the product's stock replies for an answer", () => {
  const patterns = dialogues.flatMap(({ moments }) =>
    moments.flatMap(({ answer }) => answer ?? []),
  );
  expect(patterns.length).toBeGreaterThan(0);
  for (const pattern of patterns) {
    expect(Object.values(replies).filter((text) => pattern.test(text))).toEqual([]);
  }
});
