import type { Concept } from "./concept";

/** Loops, and the lists that they go through. */
export const repetition: readonly Concept[] = [
  {
    id: "loops",
    title: "Loops",
    subject: "programming",
    summary: "Repeating lines, and knowing when the condition is looked at.",
    prerequisites: ["conditionals"],
    misconceptions: [
      {
        id: "while-always-watches",
        belief:
          "A while loop stops the very moment its condition turns false, even halfway through the body.",
        correction:
          "The condition is looked at only before each pass. A pass that has begun runs to its end unless it is told to leave.",
      },
      {
        id: "loop-runs-at-least-once",
        belief: "A while loop always does its body once, so my count can never be zero.",
        correction:
          "The condition is tested before the first pass too. If it is false then, the body never runs.",
      },
    ],
  },
  {
    id: "loop-bounds",
    title: "Loop bounds",
    subject: "programming",
    summary: "Where a loop starts and stops, and how many passes that makes.",
    prerequisites: ["loops", "arithmetic"],
    misconceptions: [
      {
        id: "end-is-included",
        belief: "A loop from 2 up to 6 includes 6. That is the number I wrote, so it gets there.",
        correction:
          "A range, or a less-than test, stops before its end value. The last pass is the one before it.",
      },
      {
        id: "one-pass-per-item",
        belief:
          "Five items always means five passes, even when I am comparing each with its neighbour.",
        correction:
          "Five items in a row have four gaps between them. A loop over neighbours makes one pass fewer.",
      },
    ],
  },
  {
    id: "accumulation",
    title: "Running totals",
    subject: "programming",
    summary: "Building up an answer over the passes of a loop, from the right starting value.",
    prerequisites: ["loops", "arithmetic"],
    misconceptions: [
      {
        id: "start-it-anywhere",
        belief:
          "I can set my total to zero inside the loop. That line only sets it up, so it only counts the first time.",
        correction:
          "Every line in the body runs on every pass, so the total is wiped each time and only the last pass remains.",
      },
      {
        id: "zero-is-always-safe",
        belief:
          "I always start at zero, whether I am adding, multiplying or looking for the biggest. Zero changes nothing.",
        correction:
          "Zero is neutral only for sums. It wipes out a product, and it beats every negative value in a search for the biggest.",
      },
    ],
  },
  {
    id: "lists",
    title: "Lists",
    subject: "programming",
    summary: "Keeping values in order, and adding, removing and visiting them.",
    prerequisites: ["loops"],
    misconceptions: [
      {
        id: "adding-a-list-merges",
        belief:
          "If I add one list onto the end of another with append or push, its items join the others one by one.",
        correction:
          "That adds exactly one item. If the item is a list, it sits whole inside the outer one.",
      },
      {
        id: "removing-while-looping",
        belief:
          "I can remove items from a list while I loop over it. The loop still visits every one.",
        correction:
          "Removing an item moves the later ones down while the loop moves on, so the next item is skipped.",
      },
    ],
  },
  {
    id: "indexing",
    title: "Positions",
    subject: "programming",
    summary: "Reaching an item by its distance from the start.",
    prerequisites: ["lists", "loop-bounds"],
    misconceptions: [
      {
        id: "first-is-one",
        belief: "The first item is at index 1, so the last one is at the length of the list.",
        correction:
          "An index counts the steps from the start. The first is 0 and the last is one less than the length.",
      },
      {
        id: "index-is-the-item",
        belief: "My loop variable is the item and its position at once, so I can use it as either.",
        correction:
          "A position says where to look and an item is what is there. A loop variable holds only one of them.",
      },
    ],
  },
  {
    id: "searching",
    title: "Searching",
    subject: "programming",
    summary: "Looking through items, and knowing when the answer is certain.",
    prerequisites: ["lists", "conditionals"],
    misconceptions: [
      {
        id: "every-item-decides",
        belief:
          "In a search, every if needs its else: when the item matches I answer yes, otherwise I answer no.",
        correction:
          "One match proves yes, but one miss proves nothing. No is certain only after every item has been seen.",
      },
      {
        id: "found-means-true",
        belief:
          "I can put a search's position straight into an if. Found counts as true and not found as false.",
        correction:
          "Position 0 counts as false, and the -1 that often means not found counts as true. The result needs a real comparison.",
      },
    ],
  },
  {
    id: "nested-loops",
    title: "Nested loops",
    subject: "programming",
    summary: "A whole inner loop for every pass of an outer one.",
    prerequisites: ["indexing", "accumulation"],
    misconceptions: [
      {
        id: "inner-count-resets-itself",
        belief:
          "Each time the inner loop starts again, everything that I counted in it starts again too.",
        correction:
          "Only the loop's own variable starts over. Any other keeps its value until a line assigns to it.",
      },
      {
        id: "two-loops-give-each-pair",
        belief: "Two loops over the same list give me each pair exactly once.",
        correction:
          "Two full loops meet every pair in both orders, and also pair each item with itself.",
      },
    ],
  },
  {
    id: "edge-cases",
    title: "Edge cases",
    subject: "programming",
    summary: "The empty, the equal, the first and the last: inputs at the limits of a task.",
    prerequisites: ["conditionals", "lists"],
    misconceptions: [
      {
        id: "examples-are-enough",
        belief: "My code gives the right answer for the example, so it is right for every input.",
        correction:
          "An example tries one path. Empty input, ties and values on a boundary can each take another.",
      },
      {
        id: "equal-means-same-item",
        belief:
          "The highest value is one item, so leaving out whatever equals it leaves out just that one.",
        correction: "Several items can share a value. A test on the value catches all of them.",
      },
    ],
  },
];
