import { render } from "preact";
import "./base.css";
import { ProgressPage } from "./progress/progressPage";
import { QuestionsPage } from "./questions/questionsPage";
import { StepperPage } from "./stepper/stepperPage";
import { TracePage } from "./trace/tracePage";
import { TutorPage } from "./tutor/tutorPage";

const pages = {
  tutor: TutorPage,
  trace: TracePage,
  progress: ProgressPage,
  questions: QuestionsPage,
  stepper: StepperPage,
};
const Page = pages[document.body.dataset.page as keyof typeof pages];
render(<Page />, document.body.appendChild(document.createElement("div")));
