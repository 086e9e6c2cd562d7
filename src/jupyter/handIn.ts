import { dirname } from "node:path";
import { orThrow, type Context } from "../console/dialog";
import { limits } from "../tutor/limits";

const options = ["--no-code", "--pseudonym", "--preview", "--unread"];
const usage =
  "Write your full name, spelled the same way every time: %socratic_hand_in Your Name\nAdd --preview to read it first, --no-code to leave your code out, --unread to include messages that no model has read, or --pseudonym if the name is one.";

/** Saves the learner's sessions from the notebook's folder, and returns what to tell them. */
export async function handIn(
  engine: Pick<Context, "request">,
  notebook: string,
  typed: string,
): Promise<string[]> {
  const words = typed
    .replace(/--unread\s+all\b/, "--unread")
    .split(/\s+/)
    .filter((word) => word !== "--name");
  const name = words
    .filter((word) => !options.includes(word))
    .join(" ")
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
  const unknown = /(?:^| )(-\S*)/.exec(name)?.[1];
  if (unknown) throw new Error(`There is no option ${unknown}. ${usage}`);
  if (name === "") throw new Error(usage);
  if (name.length > limits.name)
    throw new Error(`Give a name of at most ${limits.name} characters.`);

  const folder = dirname(notebook);
  const { choices } = orThrow(
    await engine.request("socratic/handInChoices", { roots: [folder], name }),
  );
  const chosen = choices.filter(({ nearby }) => nearby);
  if (chosen.length === 0)
    throw new Error("There is nothing to hand in from this folder yet. Work on an exercise first.");
  const withCode = !words.includes("--no-code");
  const request = {
    journals: chosen.map(({ journal }) => journal),
    learner: { name, pseudonym: words.includes("--pseudonym") },
    withCode,
  };
  const draft = orThrow(await engine.request("socratic/handIn", request));
  const include = words.includes("--unread") ? draft.unread.map(({ id }) => id) : [];
  const { text, preview } =
    include.length > 0
      ? orThrow(await engine.request("socratic/handIn", { ...request, include }))
      : draft;
  const leftOut =
    draft.unread.length > include.length
      ? ["Your messages that no model has read are left out. Add --unread to include them."]
      : [];
  if (words.includes("--preview"))
    return [preview, ...leftOut, "Nothing was saved. Leave --preview out to save it."];

  const { path, notes } = orThrow(await engine.request("socratic/saveHandIn", { text, folder }));
  return [
    `Saved ${path}, ${withCode ? "with" : "without"} your code. It holds:`,
    ...chosen.map(({ title, description }) => `- ${title} (${description})`),
    ...notes,
    ...leftOut,
    "Nothing was sent: download it from the file browser, and give it to your teacher.",
    "To read all that it holds, add --preview after %socratic_hand_in and your name.",
  ];
}
