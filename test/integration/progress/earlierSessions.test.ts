import { test } from "vitest";
import { gradebookRows } from "../../../src/classroom/exports/gradebook";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { sessionResultOf } from "../../../src/classroom/statistics/sessionResult";
import { rejections } from "../../../src/learning/checkpoint/judgement";
import { credit, plan, told } from "../../support/checkpointScript";
import { complete } from "../../support/decisions";
import * as vowels from "../../support/vowels";
import { courseFolder, eventually, openEngine } from "../course/rig";

/** A first session that gave up for the reference, and a second that is judged complete. */
async function secondSession(text = vowels.starter) {
  const folders = courseFolder();
  const engine = await openEngine(folders);
  const { host, model, start, view } = engine;
  model.script = ({ schema, input }) => {
    const wanted = (schema as any).properties;
    if (wanted.approach) return { json: { ...vowels.reference, approach: told } };
    if (wanted.evidence) return { json: credit(JSON.parse(input)) };
    return { json: wanted.claim ? plan : complete() };
  };
  await start();
  host.current!.act({ kind: "give-up" });
  await eventually(() => view().reference?.state).toBe("shown");
  folders.write("week1/vowels.py", text);
  await start();
  host.current!.act({ kind: "done" });
  await eventually(() => view().phase).toBe("complete");
  return engine;
}

test.each([
  ["the same task", vowels.starter, [rejections.echo]],
  ["another task", "# @socratic-task Find the first even number.\n", []],
])("a reference's words from an earlier session, on %s", async (_case, text, rejected) => {
  const { host, view, journal } = await secondSession(text);
  const { checkpoint } = host.current!;
  checkpoint.act({ kind: "begin", level: "explain" });
  await eventually(() => view().checkpoint?.state).toBe("asking");
  checkpoint.act({ kind: "answer", text: told });
  const verdict = async () => (await journal()).find(({ type }) => type === "checkpoint-evidence");
  await eventually(verdict).toMatchObject({ rejected });
});

test("work after an earlier session's reference is assisted, even when handed in alone", async () => {
  const { journal } = await secondSession();
  const row = async () => {
    const sessions = [sessionResultOf(shareable(await journal(), { withCode: false }))];
    return gradebookRows([{ name: "Ana", sessions }])[1].slice(2, 4);
  };
  await eventually(row).toEqual(["Judged by the model", "yes"]);
});
