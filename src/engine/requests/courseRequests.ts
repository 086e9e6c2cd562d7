import { dirname } from "node:path";
import { isAssigned } from "../../classroom/course/assignment";
import { completionsAfter } from "../../classroom/course/completions";
import { courseFileNames, isMisnamed, misnamedInWords } from "../../classroom/course/fileNames";
import { parseCourse } from "../../classroom/course/parseCourse";
import { courseFile } from "../../classroom/course/schema";
import { describeDestination } from "../../models/destination";
import type { courseRequests } from "../../protocol/course";
import type { AvailableModel, Handlers } from "../../protocol/methods";
import { fileProblem } from "../../system/fileProblem";
import { pathWithin } from "../../system/paths";
import { noSession, refuse } from "../../tutor/refusal";
import { ChosenModel } from "../chosenModel";
import { AlertCourier } from "../course/alertCourier";
import { approveDraft, createCourse, writeDraft } from "../course/authoring";
import { findCourse } from "../course/courseFile";
import { courseOnDisk } from "../course/courseOnDisk";
import { SessionCourse } from "../course/sessionCourse";
import type { SessionManager } from "../sessionManager";

/** Called as the engine starts, so it also takes up the alerts that an earlier run left unsent. */
export function courseHandlers(manager: SessionManager): Handlers<keyof typeof courseRequests> {
  const courier = new AlertCourier();
  void courier.flush();
  return {
    "socratic/answerAlerts": (answer) =>
      manager.current
        ? manager.current.course.alerts.answer(answer)
        : refuse(
            "no-session",
            "Start a tutoring session on a file of the course, then answer again.",
          ),
    "socratic/hasUnsentAlerts": () => courier.hasUnsent(),
    "socratic/join": (answer) =>
      manager.current ? manager.current.invitation.answer(answer) : noSession,
    "socratic/useCourseModel": async ({ server, folder }) => {
      const { model } = (await courseInUse(manager, folder)) ?? {};
      if (server !== undefined && server !== model?.suggestion?.server)
        return refuse("changed", "Your course's model has changed. Choose a model again.");
      try {
        model?.decide(server !== undefined, manager.settings.model);
      } catch (error) {
        return refuse("storage", `${fileProblem("save your choice", error)} Nothing has changed.`);
      }
      manager.current?.reconfigure();
      return undefined;
    },
    "socratic/assignedBy": async ({ path }) => {
      const file = await findCourse(dirname(path));
      const inCourse = file && pathWithin(dirname(file.path), path);
      return inCourse && isAssigned(file.course, inCourse) ? file.course.name : null;
    },
    "socratic/course": async ({ folder }) => {
      const course = await (await SessionCourse.load({ directory: folder }, "")).lookForMisnamed();
      return course.view(manager.settings) ?? null;
    },
    "socratic/modelIn": async ({ folder }) => {
      const { model } = await SessionCourse.load({ directory: folder }, "");
      const { provider, ...choice } = model.choiceFor(manager.settings);
      return {
        model:
          provider === "builtin"
            ? undefined
            : {
                name: choice.model ?? provider,
                destination: describeDestination({ provider, ...choice }),
              },
        server: model.suggestion?.server,
        isUnanswered: model.standing(manager.settings.model) === "unanswered",
      };
    },
    "socratic/createCourse": ({ folder }) => createCourse(folder).catch(asProblem),
    "socratic/courseMistakes": async ({ text, folder, name = courseFile }) => {
      if (isMisnamed(name)) return [{ message: misnamedInWords(name) }];
      if (!courseFileNames.includes(name)) return [];
      const source = text.replace(/\r\n?/g, "\n");
      const { course, mistakes } = parseCourse(source);
      const onDisk = folder ? (await courseOnDisk(course, folder, source)).mistakes : [];
      return [...mistakes, ...onDisk].map(({ line, message }) => ({ line, message }));
    },
    "socratic/courseCompletions": ({ before }) => completionsAfter(before),
    "socratic/draftExercise": (order, signal) => {
      const model = new ChosenModel(manager.settings.model, manager.relay);
      return writeDraft(order, model.current, manager.untilModelChanges(signal))
        .catch(asProblem)
        .finally(() => model.dispose());
    },
    "socratic/approveDraft": ({ draft }) => approveDraft(draft).catch(asProblem),
  };
}

/** That of the tutoring session, or else that of a folder. */
async function courseInUse(
  { current }: SessionManager,
  folder: string | undefined,
): Promise<SessionCourse | undefined> {
  if (current && current.session.record.phase !== "ended") return current.course;
  return folder === undefined ? undefined : SessionCourse.load({ directory: folder }, "");
}

/** The course's own model first, and none that it forbids. */
export async function modelsInCourse(
  manager: SessionManager,
  folder: string | undefined,
  found: AvailableModel[],
): Promise<AvailableModel[]> {
  const course = await courseInUse(manager, folder);
  const allowed = found.filter((choice) => course?.model.allows(choice) ?? true);
  if (!course?.model.suggestion) return allowed;
  const { server: endpoint, name: model, destination } = course.model.suggestion;
  const label = `Your course's model${model ? `: ${model}` : ""}`;
  return [{ provider: "openai", endpoint, model, destination, label, isCourses: true }, ...allowed];
}

function asProblem(error: NodeJS.ErrnoException): { problem: string } {
  return { problem: error.syscall ? fileProblem(`write ${error.path}`, error) : error.message };
}
