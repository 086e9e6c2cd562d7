import { discoverModels, listEndpointModels } from "../models/discover";
import { describeDestination } from "../models/destination";
import type { EditorRelay } from "../models/editorModel";
import type { Handlers } from "../protocol/methods";
import { findCodex } from "../system/findCodex";
import { teacherSummary } from "../tutor/summary";
import { trialCall } from "../tutor/trialCall";
import { exerciseHandlers } from "./exerciseRequests";
import { progressHandlers } from "./progressRequests";
import type { TutorHost } from "./tutorHost";
import { modelFor } from "./tutoring";

const noSession = "There is no tutoring session. Run “Start Socratic session” on a file first.";

/** What the engine does for each request of the protocol. */
export function handlersFor(host: TutorHost, relay: EditorRelay): Handlers {
  return {
    ...exerciseHandlers(host),
    ...progressHandlers(host),
    "socratic/configure": (settings) => host.configure(settings),
    "socratic/start": (params) => host.start(params),
    "socratic/restore": (params) => host.restore(params),
    "socratic/act": (action) =>
      host.current ? (host.current.session.act(action) ?? null) : noSession,
    "socratic/touched": ({ uri, language }) => host.current?.related.touched(uri, language),
    "socratic/moved": ({ from, to }) => host.current?.moved(from, to),
    "socratic/notebook": (notebook) => host.current?.useNotebook(notebook),
    "socratic/diagnostics": ({ uri, diagnostics }) => {
      const files = host.current?.session.parts.files;
      const path = files?.pathOf(uri);
      if (path !== undefined) files?.setDiagnostics(path, diagnostics);
    },
    "socratic/ran": (run) => host.current?.session.ran({ ...run, root: host.current.base }),

    "socratic/checkOffers": async ({ command }) =>
      ((await host.current?.checks.offers(command)) ?? []).map(
        ({ plan: _plan, ...offer }) => offer,
      ),
    "socratic/useChecks": ({ approval }) => host.current?.checks.use(approval) ?? noSession,
    "socratic/dispute": ({ id }) => host.current?.checks.dispute(id),

    "socratic/trace": () => {
      const { trace = [], modelCalls = 0, allowance } = host.current?.session.record ?? {};
      return { entries: trace, modelCalls, allowance };
    },
    "socratic/summary": () => {
      const session = host.current?.session;
      return session ? teacherSummary(session.record, session.parts.files.snapshot()) : null;
    },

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
      const model = modelFor(choice, relay);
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
      const kept = what === "everything" ? await host.journals.deleteAll() : 0;
      return kept > 0
        ? `Another window is still writing ${kept} of the journals. End tutoring there, then delete again.`
        : null;
    },
  };
}
