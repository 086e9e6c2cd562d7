import { listExercises } from "../src/library/exercises/loadExercises";
import { concepts } from "../src/learning/concepts";
import type { ExerciseInfo } from "../src/learning/exercise";
import { digest, type SessionDigest } from "../src/learning/model/digest";
import { ConceptGraph } from "../src/learning/model/graph";
import { Learner } from "../src/learning/model/learner";
import { recommend } from "../src/learning/model/recommend";
import { dayMs, simulatedJournal, type SessionPlan } from "../test/support/simulatedJournal";

const learnersPerGroup = 300;
const gapsPerLearner = 3;
/** Sessions on their own coursework before the first recommendation. */
const groups = { "no history": 0, "8 earlier sessions": 8 };
/** The simulated learners work in Python, which has no pointers to have a gap in. */
const programming = concepts.filter(
  ({ subject, languages }) => subject === "programming" && (languages?.includes("python") ?? true),
);

type Random = () => number;
type Order = (left: ExerciseInfo[], history: SessionDigest[], random: Random) => ExerciseInfo;

/** Draws depend on the seed alone, so every order meets the same learners and the same luck. */
function seeded(...seed: (string | number)[]): Random {
  let state = 2166136261;
  for (const letter of seed.join(" ")) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/**
 * Nothing here is knowledge tracing: skill is a number on a logistic scale, as in item response
 * theory. It shares the prerequisite graph with the recommender, and no parameter or code.
 */
class SimulatedLearner {
  readonly gaps = new Set<string>();
  private readonly skill = new Map<string, number>();
  private sessions = 0;

  constructor(private readonly seed: string) {
    const random = seeded(seed);
    while (this.gaps.size < gapsPerLearner) this.gaps.add(pick(programming, random).id);
    for (const { id } of programming)
      this.skill.set(id, (this.gaps.has(id) ? -2 : 1.5) + random() * 1.5);
  }

  /** Work of their own has no lesson, so only its obstacles are evidence. */
  doCoursework(): SessionDigest {
    const random = seeded(this.seed, "coursework", this.sessions);
    const used = [1, 2, 3].map(() => pick(programming, random).id);
    return this.journal({ obstacles: this.stumbles(used, 3, random), basis: "self-declared" });
  }

  attempt(lesson: ExerciseInfo): SessionDigest {
    const random = seeded(this.seed, lesson.id, this.skill.get(lesson.concepts[0] ?? "") ?? 0);
    const obstacles = this.stumbles(lesson.concepts, lesson.difficulty, random);
    const gaveUp = obstacles.length > 0 && random() < 0.2;
    const stages = !gaveUp && random() < 0.5 ? (["explain", "transfer"] as const) : [];
    const findings = stages.flatMap((stage) =>
      lesson.concepts.map((concept) => {
        const sound = this.succeeds(concept, stage === "explain" ? 2 : 3, random);
        const verdict = sound ? "demonstrated" : pick(["contradicted", "missing"] as const, random);
        return { stage, concept, verdict, quote: "simulated words" } as const;
      }),
    );
    for (const id of lesson.concepts) this.skill.set(id, (this.skill.get(id) ?? 0) + random() * 2);
    return this.journal({ lesson, obstacles, basis: gaveUp ? "gave-up" : "verified", findings });
  }

  /** The tutor blames the wrong concept one time in five. */
  private stumbles(used: string[], difficulty: number, random: Random): string[] {
    return used
      .filter((id) => !this.succeeds(id, difficulty, random))
      .map((id) => (random() < 0.2 ? pick(programming, random).id : id));
  }

  /** A weak prerequisite drags a concept down. */
  private succeeds(id: string, difficulty: number, random: Random): boolean {
    const below = programming.find((concept) => concept.id === id)?.prerequisites ?? [];
    const drag = Math.min(0, ...below.map((other) => this.skill.get(other) ?? 0));
    const edge = (this.skill.get(id) ?? 0) + drag - 0.4 * (difficulty - 2);
    return random() < 1 / (1 + Math.exp(-edge));
  }

  private journal(plan: Omit<SessionPlan, "id" | "time">): SessionDigest {
    this.sessions += 1;
    return digest(
      simulatedJournal({ ...plan, id: `${this.sessions}`, time: this.sessions * dayMs }),
    );
  }
}

/** The mean number of exercises up to the first that is on a gap. One never reached costs them all. */
function stepsToGaps(seed: string, earlier: number, order: Order, all: ExerciseInfo[]): number {
  const learner = new SimulatedLearner(seed);
  const history = Array.from({ length: earlier }, () => learner.doCoursework());
  const random = seeded(seed, "order");
  const hidden = new Set(learner.gaps);
  let left = all;
  let total = 0;
  for (let step = 0; hidden.size > 0 && step < all.length; step++) {
    const exercise = order(left, history, random);
    total += hidden.size;
    for (const id of exercise.concepts) hidden.delete(id);
    history.push(learner.attempt(exercise));
    left = left.filter((other) => other !== exercise);
  }
  return total / gapsPerLearner;
}

const mean = (values: number[]): number => values.reduce((sum, it) => sum + it, 0) / values.length;

/** Of the paired differences, with a 95% interval. */
function saving(theirs: number[], ours: number[]): { saved: number; margin: number } {
  const differences = theirs.map((steps, index) => steps - (ours[index] ?? 0));
  const saved = mean(differences);
  const variance = mean(differences.map((it) => (it - saved) ** 2));
  return { saved, margin: 1.96 * Math.sqrt(variance / (differences.length - 1)) };
}

export async function run(): Promise<boolean> {
  const library = await listExercises();
  const all = library.filter((it) => programming.some(({ id }) => id === it.concepts[0]));
  const graph = new ConceptGraph(concepts);
  const depth = (it: ExerciseInfo): number =>
    programming.findIndex(({ id }) => id === it.concepts[0]);
  const orders: Record<string, Order> = {
    recommended: (left, history) => {
      const [first] = recommend(new Learner(history, graph), library);
      return all.find(({ id }) => id === first?.exercise.id) ?? left[0];
    },
    random: (left, _history, random) => pick(left, random),
    "fixed, easiest first": (left) => left[0],
    "fixed, by concept": (left) => left.toSorted((a, b) => depth(a) - depth(b))[0],
  };

  console.log(
    `A SIMULATION, not a study of people: ${learnersPerGroup} seeded learners a group, ${gapsPerLearner} hidden gaps each, ${all.length} exercises.`,
  );
  console.log("Exercises until a gap is first practised (target: fewer than each other order).");
  let met = true;
  for (const [group, earlier] of Object.entries(groups)) {
    const seeds = Array.from({ length: learnersPerGroup }, (_, index) => `${group} ${index}`);
    const [ours = [], ...others] = Object.values(orders).map((order) =>
      seeds.map((seed) => stepsToGaps(seed, earlier, order, all)),
    );
    console.log(`With ${group}: recommended ${mean(ours).toFixed(1)}`);
    for (const [index, theirs] of others.entries()) {
      const { saved, margin } = saving(theirs, ours);
      const verdict = saved > margin ? "sooner" : saved < -margin ? "LATER" : "NO CLEAR DIFFERENCE";
      console.log(
        `  ${Object.keys(orders)[index + 1]?.padEnd(22)}${mean(theirs).toFixed(1).padStart(5)}  saved ${saved.toFixed(1)} ± ${margin.toFixed(1)}: ${verdict}`,
      );
      met &&= saved > margin;
    }
  }
  return met;
}
