import { create, createUnitDependencies, unitDependencies, type FactoryFunctionMap } from "mathjs";

const math = create({ unitDependencies, createUnitDependencies } as FactoryFunctionMap);
math.createUnit("M", { definition: "1 mol/L", prefixes: "short", aliases: ["molar"] });

/** From what people write to what the library reads. */
const spellings: readonly (readonly [RegExp, string])[] = [
  [/metre/g, "meter"],
  [/\bKelvin/g, "kelvin"],
  [/\bMolar/g, "molar"],
  [/(?:°|\bdegrees? )\s?(?:C|[Cc]elsius)\b/g, "degC"],
  [/(?:°|\bdegrees? )\s?(?:F|[Ff]ahrenheit)\b/g, "degF"],
  [/°/g, "deg"],
  [/[µμ]/g, "u"],
  [/Ω/g, "ohm"],
  [/\b(?:square|sq) (\w+)/g, "$1^2"],
  [/\bcubic (\w+)/g, "$1^3"],
  [/ squared\b/g, "^2"],
  [/ cubed\b/g, "^3"],
  [/(?<=[a-zL])(-?\d)\b/g, "^$1"],
  [/(?:^| )(?:per|an?|each) /g, "/"],
  [/[·⋅×]|(?<=[a-z])\.(?=[a-z])/gi, " "],
  [/\s*\/\s*/g, "/"],
];

/** The unit that a text starts with, such as `g` in "g of rust". Undefined for an unknown one. */
export function unitIn(text: string): string | undefined {
  const words = spellings.reduce((so, [from, to]) => so.replace(from, to), text).split(" ");
  return words
    .map((_, dropped) => words.slice(0, words.length - dropped).join(" "))
    .find((unit) => /^[a-z/]/i.test(unit) && convert(1, unit, unit) !== undefined);
}

/** Undefined when the units measure different things. */
export function convert(value: number, from: string, to: string): number | undefined {
  const whole = (unit: string): string => unit.replace(/^\/(\w+)$/, "$1^-1");
  try {
    return math.unit(value, whole(from)).toNumber(whole(to));
  } catch {
    return undefined;
  }
}
