import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FromProgressPage, RecallAnswer, RecallCard } from "../../protocol/progress";
import { Button, Code, Words } from "../elements";
import { send } from "../host";
import { day } from "./dates";

const ratings: Record<RecallAnswer["rating"], string> = {
  again: "Missed it",
  hard: "Hard",
  good: "Good",
  easy: "Easy",
};

interface RecallProps {
  card: RecallCard;
  problem: string | undefined;
}

export function RecallStep({ card, problem }: RecallProps): JSX.Element {
  const [begun, setBegun] = useState(false);
  return (
    <li class="card recall">
      <div class="step-head">
        <div>
          <p class="muted small">Recall a bug of your own</p>
          <h3>
            <bdi>{card.title}</bdi>
          </h3>
        </div>
        {!begun && <Button onClick={() => setBegun(true)}>Recall</Button>}
      </div>
      {begun ? (
        <Recalling card={card} problem={problem} />
      ) : (
        <p>You fixed it on {day(card.fixedAt)}. Can you still say what was wrong?</p>
      )}
    </li>
  );
}

function Recalling({ card, problem }: RecallProps): JSX.Element {
  const { session, obstacle, before, after, question } = card;
  const [answer, setAnswer] = useState("");
  const [answered, setAnswered] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  // Each step removes the button that led to it, so the keyboard needs somewhere to go.
  useEffect(
    () => (answered ? outcome.current?.querySelector("pre") : box.current)?.focus(),
    [answered],
  );

  const rate = (rating: RecallAnswer["rating"]): void =>
    send<FromProgressPage>({ type: "recall", recall: { session, obstacle, answer, rating } });
  return (
    <>
      <Code label="Your code then">{before}</Code>
      <label class="stack">
        What was wrong here, and why?
        <textarea
          ref={box}
          rows={3}
          readOnly={answered && !problem}
          value={answer}
          onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
        />
      </label>
      {answered ? (
        <div ref={outcome} class="stack">
          {question && (
            <p class="muted">
              The tutor asked: <Words text={question} />
            </p>
          )}
          <p>How you fixed it:</p>
          <Code label="How you fixed it">{after}</Code>
          <p id="rating">How well did you recall it? This sets when it comes back, nothing else.</p>
          <div class="row" role="group" aria-labelledby="rating">
            {Object.entries(ratings).map(([rating, label]) => (
              <Button key={rating} onClick={() => rate(rating as RecallAnswer["rating"])}>
                {label}
              </Button>
            ))}
          </div>
          {problem && <p role="alert">{problem}</p>}
        </div>
      ) : (
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={answer.trim() === ""}
            onClick={() => setAnswered(true)}
          >
            Show my fix
          </button>
          <span class="muted">Answer first. “I don’t know” will do.</span>
        </div>
      )}
    </>
  );
}
