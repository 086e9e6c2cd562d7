import { reasoningRecord } from "../../learning/reasoningRecord";
import { recordAsMarkdown } from "../../learning/recordMarkdown";
import { discoverModels, listEndpointModels } from "../../models/discover";
import { describeDestination } from "../../models/destination";
import type { Document, Handlers } from "../../protocol/methods";
import { findCodex } from "../../system/findCodex";
import { bookIsClosed, noSession } from "../../tutor/refusal";
import { teacherSummary } from "../../tutor/view/teacherSummary";
import { trialCall } from "../../tutor/model/trialCall";
import { ChosenModel } from "../chosenModel";
import { classHandlers } from "./classRequests";
import { chatHandlers } from "./chatRequests";
import { courseHandlers, modelsInCourse } from "./courseRequests";
import { deleteEverything } from "./deleteEverything";
import { exerciseHandlers } from "./exerciseRequests";
import { practiceHandlers } from "./practiceRequests";
import { progressHandlers } from "./progressRequests";
import type { SessionManager } from "../sessionManager";
import type { SessionController } from "../sessionController";

/** What the engine does for each request of the protocol. */
export function handlersFor(manager: SessionManager): Handlers {
  return {
    ...exerciseHandlers(),
    ...practiceHandlers(manager),
    ...progressHandlers(manager),
    ...courseHandlers(manager),
    ...classHandlers(manager),
    ...chatHandlers(manager),
    "socratic/configure": (settings) => manager.configure(settings),
    "socratic/start": (params) => manager.start(params),
    "socratic/restore": (params) => manager.restore(params),
    "socratic/leave": () => manager.current?.session.end("closed"),
    "socratic/act": (action) => (manager.current ? manager.current.act(action) : noSession),
    "socratic/checkpoint": (action) =>
      manager.current ? manager.current.checkpoint.act(action) : noSession,
    "socratic/surface": ({ surface }) => manager.current?.noteSurface(surface),
    "socratic/touched": ({ uri, language }) => manager.current?.related.touched(uri, language),
    "socratic/moved": ({ from, to }) => manager.current?.moved(from, to),
    "socratic/notebook": (notebook) => manager.current?.useNotebook(notebook),
    "socratic/diagnostics": ({ uri, diagnostics }) => {
      const files = manager.current?.session.files;
      const path = files?.pathOf(uri);
      if (path !== undefined) files?.setDiagnostics(path, diagnostics);
    },
    "socratic/ran": (run) => {
      const { current } = manager;
      if (current?.course.allows.runs) current.session.ran({ ...run, root: current.base });
    },

    "socratic/checkOffers": ({ command }) => manager.current?.checks.list(command) ?? [],
    "socratic/useChecks": ({ approval }) => manager.current?.checks.use(approval) ?? noSession,
    "socratic/dispute": ({ id }) => manager.current?.checks.dispute(id),

    "socratic/recording": () =>
      (manager.current?.closedBook ? undefined : manager.current?.session.recordedRun()) ?? null,
    "socratic/trace": () => {
      if (manager.current?.closedBook) return { entries: [], modelCalls: 0, closedBook: true };
      const { trace = [], modelCalls = 0, allowance } = manager.current?.session.record ?? {};
      return { entries: trace, modelCalls, allowance };
    },
    "socratic/summary": () =>
      documentOf(manager, "a summary for a teacher", ({ session }) =>
        teacherSummary(session.record, session.files.snapshot()),
      ),
    "socratic/record": () =>
      documentOf(manager, "a reasoning record", ({ history }) =>
        recordAsMarkdown(reasoningRecord(history)),
      ),

    "socratic/models": async ({ folder }) => {
      const { codexPath, searchDirs } = manager.settings.model;
      return modelsInCourse(manager, folder, await discoverModels({ codexPath, searchDirs }));
    },
    "socratic/endpointModels": async ({ endpoint, apiKey }) => {
      const listing = await listEndpointModels(endpoint, apiKey);
      const destination = describeDestination({ provider: "openai", endpoint });
      return listing.ok
        ? { models: listing.models, destination }
        : { models: [], destination, failure: listing.failure };
    },
    "socratic/tryModel": async (choice, signal) => {
      const model = new ChosenModel(choice, manager.relay).current;
      const result = await (model && trialCall(model, signal).finally(() => model.dispose()));
      return { failure: result?.ok === false ? result.failure : undefined };
    },
    "socratic/codexBinary": async () => (await findCodex(manager.settings.model)) ?? null,

    "socratic/data": async () => ({
      journalFolder: manager.journals.folder,
      journals: (await manager.journals.idsOnDisk()).map((id) => manager.journals.pathOf(id)),
      cases: await manager.generated.list(),
    }),
    "socratic/deleteData": ({ what, key }) =>
      what === "everything"
        ? deleteEverything(manager)
        : manager.generated.clear(key).then(() => undefined),
  };
}

function documentOf(
  { current }: SessionManager,
  surface: string,
  write: (controller: SessionController) => string,
): Document {
  if (!current || current.closedBook) return current ? bookIsClosed : noSession;
  const markdown = write(current);
  current.noteSurface(surface);
  return { markdown };
}
