import { expect, test } from "vitest";
import { parseAnswers } from "../../../src/checks/written/answersFile";
import { markWorksheet } from "../../../src/checks/written/markWorksheet";

const mark = (answer: string, sheet: string, more = "") =>
  markWorksheet(
    sheet,
    parseAnswers(`- label: Result\n  answer: ${answer}\n  ${more}`, "a.answers.yaml"),
  );

test.each([
  [
    "0.120 mol/L",
    [
      "0.12 M",
      "120 mM",
      "0,12 mol/dm³",
      "0.12 mol dm⁻³",
      "0.12 mol L-1",
      "0.12 moles per litre",
      "1.2e-1 mol/L",
      "1.2 × 10⁻¹ M",
      "1.2*10^-1 M",
      ".12M.",
      "0.12 Molar",
      "0.12 M (c = n/V)",
      "0.12 M (0.06 x 2)",
      "3/25 = 0.1201 mol/L",
      "about 0.12 mol / l",
    ],
  ],
  [
    "207.3 m²/min",
    [
      "66π m^2/min",
      "3.455 m2/s",
      "207 square metres a minute",
      String.raw`$66\pi\,\text{m}^{2}/\text{min}$`,
      "**207 m²/min**",
    ],
  ],
  [
    "1250 g",
    ["1,250 g", "1 250 grams", "1,25 kg", "1,250 kg", "1250 g of Fe₂O₃", "1250\u00a0g (rounded)"],
  ],
  ["576 K", ["303 °C", "303℃", "576 kelvin", "576 Kelvin", "303 degrees Celsius"]],
  ["-0.5 m/s", ["−1/2 m/s", "-50 cm/s"]],
  ["0 m/s", ["0 km/h"]],
  ["0.05 /s", ["3 per minute", "0.05 s⁻¹"]],
  ["40 visitors", ["40 Visitors"]],
  ["85%", ["85 %", "85 percent", "85 per cent"]],
  ["8", ["8.0", "8 atoms"]],
  ["iron", ["The iron.", "IRON, because less is needed"]],
])("%s may be written in other ways", (answer, forms) => {
  expect(forms.filter((form) => mark(answer, `Result: ${form}`).outcome !== "passed")).toEqual([]);
});

test.each([
  ["", "no result yet"],
  ["quite far", "needs one number"],
  ["11 m or 12 m", "needs one number"],
  ["11 + 4 m", "needs one number"],
  ["11 m x 2", "needs one number"],
  ["11/0 m", "needs one number"],
  ["11", "needs a unit"],
  ["11 cubits", "not known here"],
  ["11 m/s", "another kind"],
  ["11 m²", "another kind"],
  ["11 cm", "0 of 1"],
  ["-11 m", "0 of 1"],
  ["11.2 m", "0 of 1"],
])("%j is not 11 m, and the reason gives nothing away", (given, note) => {
  const { outcome, output, hidden } = mark("11 m", `Result: ${given}`);
  expect(outcome).toBe("failed");
  expect(output).toContain(note);
  expect(output).not.toContain("11");
  expect(hidden).toEqual(["11 m", "11"]);
});

test.each([
  ["5%", "21 °C", "21.1 °C"],
  ["0.5", "19.5 °C", "19.4 °C"],
  ["2 K", "22 °C", "22.1 °C"],
  ["0", "20 °C", "20.01 °C"],
])("a tolerance of %s takes %s and not %s", (tolerance, inside, outside) => {
  const outcome = (given: string) =>
    mark("20 °C", `Result: ${given}`, `tolerance: ${tolerance}`).outcome;
  expect([outcome(inside), outcome(outside)]).toEqual(["passed", "failed"]);
});

test.each(["2x", "2 x^2", "2√3", "2 sqrt(3)", "2 ln 3", "2 million", "2, 3", "2 and -2", "2 to 3"])(
  "%s is not 2",
  (given) => expect(mark("2", `Result: ${given}`).output).toContain("needs one number"),
);

test("the last result under the very label counts, however it is marked up", () => {
  const sheet = "Result: 1 m\n- **result:** 2 m\nResult rate: 3 m\nResult:\n";
  expect(mark("2 m", sheet).outcome).toBe("passed");
  expect(mark("2 m", "Result: 2", "needsUnit: false").outcome).toBe("passed");
  expect(mark("iron", "Result: iron or oxygen").outcome).toBe("failed");
});

test("a mistake in the answers is named by its line", () => {
  expect(() => mark("2 m", "", "tolerance: close")).toThrow(/line 3: .*such as 2%/);
  expect(() => mark("2 m", "", "\n- label: result\n  answer: 3")).toThrow("a label twice");
});
