import { completionsAfter } from "../classroom/course/completions";
import { parseCourse } from "../classroom/course/parseCourse";
import type { courseRequests } from "../protocol/course";
import type { Handlers } from "../protocol/methods";
import { ChosenModel } from "./chosenModel";
import { AlertCourier } from "./course/alertCourier";
import { approveDraft, createCourse, writeDraft } from "./course/authoring";
import { SessionCourse } from "./sessionCourse";
import type { TutorHost } from "./tutorHost";

/** Called as the engine starts, so it also takes up the alerts that an earlier run left unsent. */
export function courseHandlers(host: TutorHost): Handlers<keyof typeof courseRequests> {
  const courier = new AlertCourier();
  void courier.flush();
  return {
    "socratic/answerAlerts": (answer) =>
      host.current
        ? host.current.course.alerts.answer(answer)
        : "Start a tutoring session on a file of the course, then answer again.",
    "socratic/hasUnsentAlerts": () => courier.hasUnsent(),
    "socratic/course": async ({ folder }) =>
      (await SessionCourse.load({ directory: folder }, "")).view(host.settings) ?? null,
    "socratic/createCourse": ({ folder }) => createCourse(folder).catch(asProblem),
    "socratic/courseMistakes": ({ text }) => parseCourse(text.replace(/\r\n?/g, "\n")).mistakes,
    "socratic/courseCompletions": ({ before }) => completionsAfter(before),
    "socratic/draftExercise": (order, signal) => {
      const model = new ChosenModel(host.settings.model, host.relay);
      return writeDraft(order, model.current, signal)
        .catch(asProblem)
        .finally(() => model.dispose());
    },
    "socratic/approveDraft": ({ draft }) => approveDraft(draft).catch(asProblem),
  };
}

function asProblem(error: NodeJS.ErrnoException): { problem: string } {
  const advice = error.syscall ? ". Check that you may write there, then try again." : "";
  return { problem: error.message + advice };
}
