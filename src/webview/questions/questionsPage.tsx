import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fenced, languageNames } from "../../protocol/clientHelpers";
import type {
  FromQuestionsPage,
  PracticeLanguage,
  PracticeWish,
  QuestionsState,
  Reply,
} from "../../protocol/practice";
import { Button, Code, Words } from "../elements";
import { send, useMessages } from "../host";
import { Markdown } from "../markdown";
import { FeedbackCard } from "./feedbackCard";
import "./questions.css";
import { ReplyForm } from "./replyForm";

function ask(wish: PracticeWish): void {
  send<FromQuestionsPage>({ type: "next", wish });
}

export function QuestionsPage(): JSX.Element {
  const [state, setState] = useState<QuestionsState>({ wish: {} });
  useMessages<QuestionsState>(setState);
  const { wish, question, feedback, problem } = state;
  const language = question?.language ?? wish.language;
  const next = (): void => ask({ ...wish, language });
  return (
    <main id="questions">
      <div class="row spread">
        <h1>Quick questions</h1>
        <select
          aria-label="Language"
          value={language}
          onChange={({ currentTarget }) =>
            ask({ ...wish, language: currentTarget.value as PracticeLanguage })
          }
        >
          {Object.entries(languageNames).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {question && (
        <QuestionCard key={question.id} question={question} answered={feedback !== undefined} />
      )}
      {feedback && <FeedbackCard feedback={feedback} onNext={next} />}
      {problem && (
        <p role="alert">
          {problem}{" "}
          {!question && (
            <Button kind="link" onClick={next}>
              Try again
            </Button>
          )}
        </p>
      )}
      {wish.concept !== undefined && (
        <p class="muted">
          These are all on one concept.{" "}
          <Button kind="link" onClick={() => ask({ language })}>
            Let the tutor choose
          </Button>
        </p>
      )}
    </main>
  );
}

interface CardProps {
  question: NonNullable<QuestionsState["question"]>;
  answered: boolean;
}

function QuestionCard({ question, answered }: CardProps): JSX.Element {
  const { id, about, again, prompt, task, program, input, language, form } = question;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, so the keyboard needs somewhere to go.
  useEffect(() => (document.hasFocus() ? heading.current?.focus() : undefined), []);
  const reply = (given: Reply): void =>
    send<FromQuestionsPage>({ type: "reply", id, reply: given });
  return (
    <section class="card question" aria-labelledby="prompt">
      <p class="muted">
        {about}
        {again && " · You missed one like this before"}
      </p>
      <h2 id="prompt" ref={heading} tabIndex={-1}>
        <Words text={prompt} />
      </h2>
      {task && <p>{task}</p>}
      {form.kind === "order" && <Code label="The output to reach">{form.output}</Code>}
      {program && form.kind === "order" && <p class="muted">These lines come first:</p>}
      {program && <Markdown text={fenced(program, language)} />}
      {input && <Markdown text={fenced(input, "input")} />}
      <ReplyForm form={form} answered={answered} onReply={reply} />
    </section>
  );
}
