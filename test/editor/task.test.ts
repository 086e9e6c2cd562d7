import { expect, test } from "vitest";
import { reply } from "../support/decisions";
import { axeViolations } from "../support/editor/webview";
import { pdfWith } from "../support/pdf";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

const tutor = useTutoredEditor({
  files: {
    "ex2.py": 'def peak(readings):\n    """Return the largest of the readings."""\n',
    "lab.pdf": pdfWith([
      "# Installing",
      "Download Python from the course's page.",
      "# Exercise 1: Fares",
      "Print the price of a ferry ticket.",
      "# Exercise 2: High water",
      "Write peak(readings), which returns the highest reading of a tide gauge.",
      "It must return None when there are no readings.",
    ]),
    "photo.pdf": pdfWith([]),
    "notes/monday.txt": "Write the loop on paper before typing it.",
  },
});
const { editor } = tutor;

test("the task is offered from the course's PDF, and is sent only after one click", async () => {
  await editor().openFile("notes/monday.txt");
  await editor().openFile("ex2.py");
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain("From lab.pdf, under “Exercise 2: High water”");
  const offer = await tutor.viewText();
  expect(offer).toMatch(/tide gauge[^]*it will be sent[^]*photo.pdf has no text/);
  expect(offer).not.toMatch(/ferry|Download/);
  await editor().screenshot("task offer");
  expect(await axeViolations(await tutor.view())).toEqual([]);

  await tutor.press("notes/monday.txt");
  await eventually(tutor.viewText).toContain("on paper");
  await tutor.press("lab.pdf, under “Exercise 2: High water”");
  expect(tutor.server().requests).toEqual([]);

  await tutor.press("Use this task");
  await eventually(tutor.status).toMatch(/Watching/);
  tutor.answer(reply("I see."));
  await tutor.say("I have read it.");
  await eventually(() => tutor.packets()[0]?.task).toContain("must return None");
  expect(JSON.stringify(tutor.packets())).not.toMatch(/ferry|on paper/);
});
