import * as acp from "@agentclientprotocol/sdk";
import { failed } from "../../tutor/model/model";
import { FailureError } from "../backend";

export interface Wishes {
  model: string | undefined;
  effort: string | undefined;
}

/** Modes in which an agent asks before it acts, the most careful first. */
const carefulModes = ["read-only", "ask", "default"];

/** Puts a new session into its most careful mode, with the model and effort that were chosen. */
export async function configureSession(
  agent: acp.ClientContext,
  { sessionId, modes, configOptions }: acp.NewSessionResponse,
  { model, effort }: Wishes,
): Promise<void> {
  let options = configOptions ?? [];

  /** Whether the option of this category now has one of the values. */
  async function select(category: string, wanted: string[]): Promise<boolean> {
    const option = options.find((each) => each.category === category);
    if (option?.type !== "select") return false;
    const offered = option.options.flatMap((each) => ("group" in each ? each.options : [each]));
    const value = wanted.find((name) => offered.some((each) => each.value === name));
    if (value && value !== option.currentValue) {
      const params = { sessionId, configId: option.id, value };
      const changed: acp.SetSessionConfigOptionResponse = await agent.request(
        acp.methods.agent.session.setConfigOption,
        params,
      );
      options = changed.configOptions;
    }
    return value !== undefined;
  }

  if (!(await select("mode", carefulModes))) {
    const modeId = carefulModes.find((name) => modes?.availableModes.some(({ id }) => id === name));
    if (modeId && modeId !== modes?.currentModeId) {
      await agent.request(acp.methods.agent.session.setMode, { sessionId, modeId });
    }
  }
  if (model && !(await select("model", [model]))) {
    throw new FailureError(
      failed(
        "model-missing",
        `The agent does not offer ${model}. Clear the model's name to use the agent's own.`,
      ),
    );
  }
  if (effort) await select("thought_level", [effort]);
}
