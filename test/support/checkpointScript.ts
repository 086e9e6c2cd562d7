/** A checkpoint on the vowels exercise: what the model plans, and what a learner answers. */
export const told =
  "A return statement ends the function immediately and hands one value to the caller.";

export const plan = {
  gap: "They expected the loop to carry on after a return.",
  concepts: ["return-values"],
  misconceptionId: null,
  claim:
    "A return inside a loop is fine, because the loop keeps going until it has seen everything.",
  transfer:
    "A guest list is searched for a name, with a return in both the if and the else. Who can be found, and why?",
};

export const answers = {
  explain: "No, as soon as you hit return you are out, so the other letters never get a turn.",
  transfer: "Only whoever is at the top, since either branch leaves before person two is compared.",
  "closed-book":
    "Nothing happens after a return, so wait until the work is finished before you use it.",
};

/** A model that credits whatever it is shown. */
export const credit = ({ stage, answer }, change = {}) => ({
  soundAnswer: "A return ends the function.",
  evidence: [
    { concept: "return-values", stage, verdict: "demonstrated", quote: answer, ...change },
  ],
  nextStage: stage,
});
