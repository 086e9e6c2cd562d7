import { exactLines, line } from "../console/blocks";
import { runCommand } from "../console/commands";
import { dialog, type Context, type Step } from "../console/dialog";
import { approve, setUpChecks, useModel } from "../console/setUp";
import type { Shortcut } from "../protocol/webview";
import { handIn } from "./handIn";

type Open = (context: Context) => Step;

const command =
  (name: string): Open =>
  (context) =>
    runCommand(context, `/${name}`) ?? null;

const explain =
  (text: string): Open =>
  () =>
    dialog([line(text)]);

/** What the view's buttons do in a notebook. The page itself takes those that only show something. */
export const shortcuts: Partial<Record<Shortcut, Open>> = {
  explore: command("explore"),
  chooseModel: command("model"),
  summary: command("summary"),
  record: command("record"),
  courseRules: command("alerts"),
  setUpChecks: async (context) => {
    const { checksOnOffer } = context.view;
    const offers = checksOnOffer ? await context.request("socratic/checkOffers", {}) : [];
    const found = offers.find(({ title }) => title === checksOnOffer);
    return found ? approve(context, found) : setUpChecks(context, "");
  },
  handIn: (context) =>
    dialog([line("Type the name that your teacher knows you by.", "strong")], async (name) =>
      dialog((await handIn(context, context.file, name)).map((text) => line(text))),
    ),
  showReference: ({ view: { reference } }) =>
    reference?.state === "shown" ? dialog(exactLines(reference.code)) : null,
  useBuiltin: (context) => useModel(context, { provider: "builtin" }, "the built-in tutor"),
  useSuccessor: (context) => {
    const model = context.view.outage?.successor ?? context.view.succession?.to;
    return model ? useModel(context, { ...context.settings.model, model }, model) : null;
  },
  signIn: explain(
    "Open a terminal on this machine, and run: codex login. On a remote machine, add --device-auth",
  ),
  installCodex: explain("Open a terminal on this machine, and run: npm install -g @openai/codex"),
  openSettings: explain(
    "A notebook has no settings. Run %socratic_model in a cell to name another model.",
  ),
};
