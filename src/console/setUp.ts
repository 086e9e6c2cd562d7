import type { ModelChoice } from "../protocol/messages";
import type { OfferedChecks } from "../protocol/methods";
import { approvalTerms, destinationText } from "../protocol/wording";
import { exactLines, line } from "./blocks";
import { confirm, dialog, menu, outcomeOf, type Context, type Outcome } from "./dialog";

/** Nothing runs until the learner has read the exact command and approved it. */
export async function setUpChecks(context: Context, command: string): Promise<Outcome> {
  context.progress("Looking for checks…");
  const offers = await context.request("socratic/checkOffers", { command: command || undefined });
  if (command) {
    const own = offers.find(({ given, source }) => given === command || source === "command");
    return own ? approve(context, own) : { refused: "That command cannot be used here." };
  }
  const switchOff = async (): Promise<Outcome> =>
    outcomeOf(await context.request("socratic/useChecks", {}), "Checks are off.");
  return menu("Set up checks", [
    ...offers.map((offer) => ({
      label: offer.title,
      detail: offer.unavailable ?? offer.command.split("\n")[0],
      choose: () => approve(context, offer),
    })),
    {
      label: "A test command of your own",
      choose: () =>
        dialog(
          [line("Type your test command. Only one that runs tests can verify the task.")],
          (text) => (text ? setUpChecks(context, text) : null),
        ),
    },
    ...(context.view.checks.on ? [{ label: "Switch checks off", choose: switchOff }] : []),
  ]);
}

export function approve(context: Context, offer: OfferedChecks): Outcome {
  if (offer.unavailable) return { refused: offer.unavailable };
  const approval = { fingerprint: offer.fingerprint, command: offer.given };
  return confirm(
    [
      line("Let the tutor run this?", "strong"),
      ...exactLines(offer.command, "question"),
      line(approvalTerms, "muted"),
    ],
    async () => {
      context.progress("Starting the checks…");
      return outcomeOf(await context.request("socratic/useChecks", { approval }));
    },
    () => ({ done: "Not approved." }),
  );
}

export async function chooseModel(context: Context): Promise<Outcome> {
  context.progress("Looking for models…");
  const found = await context.request("socratic/models", {});
  const { effort, timeoutMs } = context.settings.model;
  return menu(`Choose a model (now: ${context.view.tutor.name})`, [
    ...found.map(({ label, destination, problem, provider, model, endpoint, isCourses }) => ({
      label,
      detail: `${destinationText(destination)} ${problem ?? ""}`,
      choose: async () =>
        isCourses
          ? outcomeOf(
              await context.request("socratic/useCourseModel", { server: endpoint }),
              "Now using your course's model.",
            )
          : useModel(context, { provider, model, endpoint, effort, timeoutMs }, label),
    })),
    {
      label: "Built-in tutor",
      detail: `No model. ${destinationText(undefined)}`,
      choose: () =>
        useModel(context, { provider: "builtin", effort, timeoutMs }, "the built-in tutor"),
    },
  ]);
}

export async function useModel(
  context: Context,
  model: ModelChoice,
  label: string,
): Promise<Outcome> {
  if (model.provider !== "builtin") context.progress(`Testing ${label} on made-up code…`);
  const { failure } = await context.request("socratic/tryModel", model);
  if (failure) return { refused: `${failure.message} The model was not changed.` };
  await context.request("socratic/configure", { ...context.settings, model });
  const refusal = await context.request("socratic/useCourseModel", {});
  const refused = refusal?.message ?? context.view.course?.modelRefused;
  return refused ? { refused } : { done: `Now using ${label}.` };
}

export function askAboutAlerts(context: Context): Outcome {
  const { alertOffer, alertAnswer } = context.view.course ?? {};
  const offer = alertOffer ?? alertAnswer;
  if (!offer) return { refused: "No course here asks to send alerts." };
  const answer = async (name?: string): Promise<Outcome> =>
    outcomeOf(
      await context.request("socratic/answerAlerts", {
        accepted: name !== undefined,
        name,
        host: offer.host,
      }),
      name === undefined ? "No alert will be sent." : "Alerts are on. /alerts withdraws that.",
    );
  return confirm(
    [line(`Allow alerts to ${offer.host}?`, "strong"), line(offer.text)],
    () => dialog([line("Type the name that your teacher knows you by.", "strong")], answer),
    () => answer(),
  );
}
