/** A scripted draft, as a model would send it. */
export const draftAnswer = {
  misconception: "printing-is-returning",
  title: "Double trouble",
  difficulty: 2,
  task: "Read a number.\nPrint twice that number.",
  starter: "number = int(input())",
  reference: "print(2 * int(input()))",
  cases: [
    { input: "2", output: "4" },
    { input: "007", output: "14" },
  ],
  transfer: "A function prints a price. What does its caller get?",
  bars: { explain: "You can say why.", apply: "You can predict.", retain: "You can restate it." },
};
