import type { Concept } from "./concept";

/** Subjects that are worked in words and sums. */
export const sciences: readonly Concept[] = [
  {
    id: "derivatives",
    title: "Derivatives",
    subject: "calculus",
    summary: "How fast one quantity changes for each unit of another.",
    prerequisites: [],
    misconceptions: [
      {
        id: "value-is-rate",
        belief: "Where a function is biggest, it is changing fastest.",
        correction:
          "Height and slope are separate. At a smooth peak the function is not changing at all.",
      },
      {
        id: "product-of-derivatives",
        belief: "To differentiate a product, I differentiate each factor and multiply them.",
        correction: "Each factor's change is scaled by the other's size, and the two effects add.",
      },
    ],
  },
  {
    id: "chain-rule",
    title: "The chain rule",
    subject: "calculus",
    summary: "Rates multiply when one quantity depends on another that is changing too.",
    prerequisites: ["derivatives"],
    misconceptions: [
      {
        id: "outside-is-enough",
        belief:
          "I differentiate the outside and copy the inside as it is. The inside is just along for the ride.",
        correction:
          "That gives the change for each unit of the inside. It must be multiplied by how fast the inside changes.",
      },
      {
        id: "chained-rates-add",
        belief: "With one function inside another, I add their two rates to get the whole rate.",
        correction: "One rate scales the other, so they multiply, as their units show.",
      },
    ],
  },
  {
    id: "moles",
    title: "Moles",
    subject: "chemistry",
    summary: "Counting particles by weighing them.",
    prerequisites: [],
    misconceptions: [
      {
        id: "same-mass-same-count",
        belief: "Ten grams of one substance has as many molecules as ten grams of another.",
        correction: "Molecules differ in mass, so the same mass holds more of the lighter ones.",
      },
      {
        id: "coefficients-are-grams",
        belief: "The numbers in a balanced equation tell me how many grams react.",
        correction:
          "They count particles, or moles. Masses must be turned into moles before the ratio applies.",
      },
    ],
  },
  {
    id: "limiting-reactant",
    title: "The limiting reactant",
    subject: "chemistry",
    summary: "Which reactant runs out first, and so sets how much can be made.",
    prerequisites: ["moles"],
    misconceptions: [
      {
        id: "smallest-amount-limits",
        belief: "Whichever reactant I have the least of is the one that runs out first.",
        correction:
          "Reactants are used up at different rates. Compare the moles of each with what the equation needs of it.",
      },
      {
        id: "everything-reacts",
        belief: "All of both reactants gets used, so I add their masses to get the product.",
        correction: "The reaction stops when one runs out, and the rest of the other is left over.",
      },
    ],
  },
];
