import { rm } from "node:fs/promises";
import { alertFolder } from "../journal/alertOutbox";
import { reasoningRecord } from "../learning/reasoningRecord";
import { recordAsMarkdown } from "../learning/recordMarkdown";
import { discoverModels, listEndpointModels } from "../models/discover";
import { describeDestination } from "../models/destination";
import type { EditorRelay } from "../models/editorModel";
import type { Document, Handlers } from "../protocol/methods";
import { findCodex } from "../system/findCodex";
import { teacherSummary } from "../tutor/summary";
import { trialCall } from "../tutor/trialCall";
import { ChosenModel } from "./chosenModel";
import { classHandlers } from "./classRequests";
import { companionHandlers } from "./companionRequests";
import { courseHandlers } from "./courseRequests";
import { exerciseHandlers } from "./exerciseRequests";
import { progressHandlers } from "./progressRequests";
import type { TutorHost } from "./tutorHost";
import { bookIsClosed, type Tutoring } from "./tutoring";

const noSession = "There is no tutoring session. Run “Start Socratic session” on a file first.";

/** What the engine does for each request of the protocol. */
export function handlersFor(host: TutorHost, relay: EditorRelay): Handlers {
  return {
    ...exerciseHandlers(),
    ...progressHandlers(host),
    ...courseHandlers(host),
    ...classHandlers(host),
    ...companionHandlers(host),
    "socratic/configure": (settings) => host.configure(settings),
    "socratic/start": (params) => host.start(params),
    "socratic/restore": (params) => host.restore(params),
    "socratic/act": (action) => (host.current ? host.current.act(action) : noSession),
    "socratic/checkpoint": (action) =>
      host.current ? (host.current.checkpoint.act(action) ?? null) : noSession,
    "socratic/surface": ({ surface }) => host.current?.noteSurface(surface),
    "socratic/touched": ({ uri, language }) => host.current?.related.touched(uri, language),
    "socratic/moved": ({ from, to }) => host.current?.moved(from, to),
    "socratic/notebook": (notebook) => host.current?.useNotebook(notebook),
    "socratic/diagnostics": ({ uri, diagnostics }) => {
      const files = host.current?.session.parts.files;
      const path = files?.pathOf(uri);
      if (path !== undefined) files?.setDiagnostics(path, diagnostics);
    },
    "socratic/ran": (run) => {
      const { current } = host;
      if (current?.course.allows.runs) current.session.ran({ ...run, root: current.base });
    },

    "socratic/checkOffers": ({ command }) => host.current?.checks.list(command) ?? [],
    "socratic/useChecks": ({ approval }) => host.current?.checks.use(approval) ?? noSession,
    "socratic/dispute": ({ id }) => host.current?.checks.dispute(id),

    "socratic/trace": () => {
      if (host.current?.closedBook) return { entries: [], modelCalls: 0, closedBook: true };
      const { trace = [], modelCalls = 0, allowance } = host.current?.session.record ?? {};
      return { entries: trace, modelCalls, allowance };
    },
    "socratic/summary": () =>
      documentOf(host, "a summary for a teacher", ({ session }) =>
        teacherSummary(session.record, session.parts.files.snapshot()),
      ),
    "socratic/record": () =>
      documentOf(host, "a reasoning record", ({ story }) =>
        recordAsMarkdown(reasoningRecord(story)),
      ),

    "socratic/models": () => {
      const { codexPath, searchDirs } = host.settings.model;
      return discoverModels({ codexPath, searchDirs });
    },
    "socratic/endpointModels": async ({ endpoint, apiKey }) => {
      const listing = await listEndpointModels(endpoint, apiKey);
      const destination = describeDestination({ provider: "openai", endpoint });
      return listing.ok
        ? { models: listing.models, destination }
        : { models: [], destination, failure: listing.failure };
    },
    "socratic/tryModel": async (choice, signal) => {
      const model = new ChosenModel(choice, relay).current;
      const result = await (model && trialCall(model, signal).finally(() => model.dispose()));
      return { failure: result?.ok === false ? result.failure : undefined };
    },
    "socratic/codexBinary": async () => (await findCodex(host.settings.model)) ?? null,

    "socratic/data": async () => ({
      journalFolder: host.journals.folder,
      journals: (await host.journals.ids()).map((id) => host.journals.pathOf(id)),
      cases: await host.generated.list(),
    }),
    "socratic/deleteData": async ({ what, key }) => {
      if (what === "everything") host.current?.session.end("learner");
      await host.generated.clear(key);
      if (what === "everything") await rm(alertFolder(), { recursive: true, force: true });
      const kept = what === "everything" ? await host.journals.deleteAll() : 0;
      return kept > 0
        ? `Another window is still writing ${kept} of the journals. End tutoring there, then delete again.`
        : null;
    },
  };
}

function documentOf(
  { current }: TutorHost,
  surface: string,
  write: (tutoring: Tutoring) => string,
): Document {
  if (!current || current.closedBook) return { problem: current ? bookIsClosed : noSession };
  const markdown = write(current);
  current.noteSurface(surface);
  return { markdown };
}
