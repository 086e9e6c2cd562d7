import * as vscode from "vscode";
import type { OfferedChecks, Problem } from "../../protocol/methods";
import { approvalTerms } from "../../protocol/wording";
import type { EngineClient } from "../engineClient";

interface Item extends vscode.QuickPickItem {
  choose: () => Promise<Problem>;
}

/** Nothing runs until the learner has read the exact command and approved it. */
export async function setUpChecks(engine: EngineClient): Promise<Problem> {
  if (!engine.isLive) return "Start a tutoring session first.";
  if (!vscode.workspace.isTrusted) {
    return "Checks run your code, so they are off in Restricted Mode. Trust this folder to use them.";
  }
  const approve = async (offer: OfferedChecks): Promise<Problem> => {
    if (offer.unavailable) return offer.unavailable;
    const detail = `${offer.command}\n\n${approvalTerms} You are asked again if it changes.`;
    const answer = await vscode.window.showWarningMessage(
      "Let the tutor run this?",
      { modal: true, detail },
      "Approve",
    );
    return answer
      ? engine.request("socratic/useChecks", {
          approval: { fingerprint: offer.fingerprint, command: offer.given },
        })
      : null;
  };
  const ownCommand = async (): Promise<Problem> => {
    const command = await vscode.window.showInputBox({
      title: "Your test command",
      prompt: "It runs in your project's folder. Only one that runs tests can verify the task.",
    });
    if (!command?.trim()) return null;
    const offers = await engine.request("socratic/checkOffers", { command });
    // A command that is the same as a detected one comes back as that.
    const offer = offers.find(({ source }) => source === "command");
    return offer ? approve(offer) : "That command cannot be used here.";
  };

  const items = engine.request("socratic/checkOffers", {}).then((offers): Item[] => [
    ...offers.map((offer) => ({
      label: offer.title,
      detail: offer.unavailable ? `$(warning) ${offer.unavailable}` : offer.command.split("\n")[0],
      choose: () => approve(offer),
    })),
    { label: "A test command of your own…", choose: ownCommand },
    ...(engine.view?.checks.on
      ? [{ label: "Switch checks off", choose: () => engine.request("socratic/useChecks", {}) }]
      : []),
  ]);
  const item = await vscode.window.showQuickPick(items, { title: "Set up checks" });
  return item ? item.choose() : null;
}
