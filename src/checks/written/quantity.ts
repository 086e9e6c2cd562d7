/** A number as a person wrote it, and what follows it. */
export interface Quantity {
  /** More than one where the writing is ambiguous: 1,250 is read with either kind of comma. */
  values: number[];
  rest: string;
}

const digits = String.raw`\d{1,3}(?:[ ,]\d{3})+(?:\.\d+)?(?!\d)|\d*[.,]\d+|\d+`;
const quantity = new RegExp(
  String.raw`^(?<sign>[-+]?) ?(?<top>${digits})?(?: ?(?<pi>π|pi\b))?(?: ?/ ?(?<bottom>\d+(?:\.\d+)?))?` +
    String.raw`(?:(?:e| ?[x×·*] ?10 ?\^ ?)\(?(?<power>[-+]?\d+)\)?)?(?<rest>.*)$`,
  "i",
);

/** Takes Markdown and LaTeX marks away, and writes ² as ^2. */
export function plainMaths(text: string): string {
  return text
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/(?<=\d ?)per ?cent\b/gi, "%")
    .replace(/\\d?frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
    .replace(/\\(?:times|cdot)/g, "×")
    .replaceAll("\\approx", "≈")
    .replaceAll("\\pi", "π")
    .replace(/\\(?:text|mathrm|boxed)|\\[,; ]/g, " ")
    .replace(/[_`${}]|\*\*|(?<!\S)\*(?=\S)(?!10)|(?<=\S)\*(?!\S)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Reads 0.25, 0,25, 1/4, 2.5e-1, 2.5 × 10^-1 and 66π. Undefined when it starts with no number. */
export function readQuantity(text: string): Quantity | undefined {
  const { sign, top, pi, bottom = "1", power = "0", rest = "" } = quantity.exec(text)?.groups ?? {};
  if (top === undefined && pi === undefined) return undefined;
  const written = top ?? "1";
  const readings = [
    ...(/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(written) ? [written.replaceAll(",", "")] : []),
    written.replaceAll(" ", "").replace(",", "."),
  ];
  const scale =
    ((sign === "-" ? -1 : 1) * (pi ? Math.PI : 1) * 10 ** Number(power)) / Number(bottom);
  const values = readings.map((it) => Number(it) * scale).filter(Number.isFinite);
  return values.length > 0 ? { values, rest: rest.trim().replace(/[.,;!]$/, "") } : undefined;
}
