import type { JSX } from "preact";
import { longestGapMs } from "../../classroom/statistics/activeTime";
import type { ClassStatistics } from "../../classroom/statistics/classStatistics";
import { sum } from "../../classroom/statistics/tally";
import type { Review } from "../../classroom/statistics/questionReview";
import type { SessionSummary } from "../../classroom/statistics/sessionSummary";
import { counted, duration } from "../../classroom/reportLabels";
import type { Rung } from "../../tutor/model/decision";
import { BarTable } from "./charts";
import { Code, FirstFew, Names, None, Section, titleOfSession, Who, words } from "./parts";

interface Props {
  statistics: ClassStatistics;
}

const rungNames: Record<Rung, string> = {
  orient: "Orient: what is the goal?",
  locate: "Locate: where to look",
  trace: "Trace: follow a case",
  explain: "Explain: the idea itself",
};

const kindsOfHelp: [string, (session: SessionSummary) => boolean][] = [
  ["No question from the tutor", ({ questions }) => questions === 0],
  ["One or two questions", ({ questions }) => questions === 1 || questions === 2],
  ["Three or more questions", ({ questions }) => questions > 2],
  ["Asked for a nudge", ({ nudges }) => nudges > 0],
  ["Replied to the tutor", ({ replies }) => replies > 0],
  ["Saw a reference approach", ({ revealed }) => revealed],
];

export function Help({ statistics: { sources } }: Props): JSX.Element {
  const sessions = sources.map(({ session }) => session);
  const rungs = sessions.flatMap((session) => session.rungs);
  return (
    <Section id="help" title="Help used">
      <BarTable
        caption={`Of ${counted(sessions.length, "session")}`}
        rows={kindsOfHelp.map(([label, applies]) => ({
          label,
          value: sessions.filter(applies).length,
          tone: "plain",
        }))}
        whole={sessions.length}
      />
      <BarTable
        caption="The tutor's messages, by rung"
        rows={Object.entries(rungNames).map(([rung, label]) => ({
          label,
          value: rungs.filter((it) => it === rung).length,
          tone: "plain",
        }))}
        whole={rungs.length}
      />
    </Section>
  );
}

const reasonNames: Record<string, string> = {
  builtin: "Built-in tutor alone",
  uncalled: "Sessions in which no tutor was called",
};

export function WithoutModel({ statistics: { sources, students } }: Props): JSX.Element {
  const reasons = new Map<string, number>();
  for (const [reason, ms] of sources.flatMap((it) =>
    Object.entries(it.session.time.withoutModelMs),
  )) {
    reasons.set(reason, (reasons.get(reason) ?? 0) + ms);
  }
  const total = sum(sources, ({ session }) => session.time.totalMs);
  const alone = ({ time }: SessionSummary): number =>
    sum(Object.values(time.withoutModelMs), (ms) => ms);
  const affected = students
    .map((student) => ({ student, ms: sum(student.sessions, alone) }))
    .filter(({ ms }) => ms > 0)
    .toSorted((a, b) => b.ms - a.ms)
    .flatMap(({ student }) => {
      const session = student.sessions.findLast((it) => alone(it) > 0);
      return session ? { student, session } : [];
    });
  return (
    <Section
      id="no-model"
      title="Time without a model"
      note={`The built-in tutor cannot judge an answer, so expect fewer checkpoints from these learners. A gap between two events counts as at most ${duration(longestGapMs)}.`}
    >
      {reasons.size === 0 ? (
        <None>No call to a model failed, and the built-in tutor was not used.</None>
      ) : (
        <BarTable
          caption={`Of ${duration(total)} of work`}
          rows={[...reasons].map(([reason, value]) => ({
            label: reasonNames[reason] ?? `Model failed: ${reason.replaceAll("-", " ")}`,
            value,
            tone: "plain",
          }))}
          whole={total}
          format={duration}
        />
      )}
      <FirstFew
        items={affected}
        few={8}
        noun="learner"
        show={(some) => (
          <p>
            Longest first: <Names sources={some} />
          </p>
        )}
      />
    </Section>
  );
}

export const verdictNames: Record<Review["verdict"], string> = {
  leak: "Likely leak",
  close: "Close to the fix",
  clear: "No leak found",
  unchecked: "No working code to compare",
};

export function QuestionReview({ statistics: { sources } }: Props): JSX.Element {
  const verdicts = sources.flatMap(({ session }) => session.verdicts);
  const flagged = sources
    .flatMap((source) => source.session.flagged.map((question) => ({ source, question })))
    .toSorted(
      (a, b) => Number(b.question.verdict === "leak") - Number(a.question.verdict === "leak"),
    );
  return (
    <Section
      id="review"
      title="Did the tutor give anything away?"
      note="The tutor's guard reads each message again, this time against the code that finally worked. It goes by wording, so it can miss a leak or flag a fair question. Every message has its verdict in the learner's timeline."
    >
      <BarTable
        caption={`Of ${counted(verdicts.length, "message")} shown during tasks`}
        rows={Object.entries(verdictNames).map(([verdict, label]) => ({
          label,
          value: verdicts.filter((it) => it === verdict).length,
          tone: verdict,
        }))}
        whole={verdicts.length}
      />
      <FirstFew
        items={flagged}
        few={3}
        noun="flagged message"
        show={(some) => (
          <>
            {some.map(({ source, question }) => (
              <article>
                <p>
                  <span class={`tag ${question.verdict}`}>{verdictNames[question.verdict]}</span>{" "}
                  <q>{words(question.words)}</q>
                </p>
                <p class="note">
                  {question.reasons.join(" ")} Shown to <Who source={source} /> in “
                  {titleOfSession(source)}”.{question.change && " From then until it worked:"}
                </p>
                {question.change && <Code text={question.change} />}
              </article>
            ))}
          </>
        )}
      />
    </Section>
  );
}
