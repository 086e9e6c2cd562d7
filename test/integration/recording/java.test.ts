import { afterEach, expect, test, vi } from "vitest";
import { record } from "../../../src/recording/record";
import { recordingLimits } from "../../../src/tutor/steps/format";
import { needs } from "../../support/needs";
import { folder, project, signal } from "../checks/project";
import { linesOf, namesOnStack, recorded, refOf, shown } from "./recorded";

needs("javac");
afterEach(() => vi.unstubAllEnvs());

const at = (recording, line: number) => recording.steps.find((step) => step.line === line);

test("steps through a class in a package, and shows objects from their fields", async () => {
  const source = `package zoo;
import java.util.*;
class Pet {
  String name = "Rex";
  public String toString() { System.out.print("called"); return ""; }
}
class Keeper {
  static int fed;
  static int twice(int n) { return Other.times(n, 2); }
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt(), sum = 0;
    for (int i = 0; i < n; i++) sum += i;
    System.out.print("é" + twice(sum));
    List<Pet> pets = new ArrayList<>(List.of(new Pet())), same = pets;
    pets.forEach(pet -> {
      fed++;
    });
    Map<String, Double> weights = new HashMap<>(Map.of("Rex", 2.5));
    Set<Character> letters = new HashSet<>(List.of('a'));
    StringBuilder text = new StringBuilder("ж\\n");
    int[][] grid = {{1}, {2}};
    switch (n) { case 1: case 2: case 3: sum++; }
    grid[n] = null;
  }
}`;
  const run = await recorded(
    {
      "zoo/Feeding.java": source.replaceAll("\n", "\r\n"),
      "zoo/Other.java":
        "package zoo;\nclass Other { static int times(int a, int b) { return a * b; } }",
    },
    { stdin: "3" },
  );
  expect(run).toMatchObject({ outcome: "raised", errorLine: 23, output: "é6" });
  expect(run.error).toMatch(/^ArrayIndexOutOfBoundsException: Index 3/);
  expect(linesOf(run)).toEqual([11, 12, 12, 12, 12, 13, 9, 14, 4, 15, 16, 18, 19, 20, 21, 22, 23]);
  expect(at(run, 9).printed).toBe(0);
  expect(at(run, 14)).toMatchObject({ printed: 2, returned: [{ frame: 2, value: { text: "6" } }] });
  expect(namesOnStack(at(run, 16))).toEqual(["", "main", "lambda"]);
  expect(shown(run.end, 0)).toEqual({ fed: "1" });
  expect(shown(run.end)).toEqual({
    args: "[]",
    n: "3",
    sum: "4",
    pets: '[Pet(name="Rex")]',
    same: '[Pet(name="Rex")]',
    weights: '{"Rex": 2.5}',
    letters: "{'a'}",
    text: 'StringBuilder(text="ж\\n")',
    grid: "[[1], [2]]",
  });
  expect(refOf(run.end, "same")).toBe(refOf(run.end, "pets"));
});

const methods = {
  "Sums.java": `import java.util.*;
public class Sums {
  static long start = 0;
  private static List<Long> count(long n) {
    long sum = start;
    while (n > 0) sum += n--;
    return List.of(sum);
  }
  static int fall(int n) {
    return 1 + fall(n + 1);
  }
  static void spin() {
    System.out.print("hi");
    while (true) {}
  }
}`,
};

test("makes a call, and runs on past the last step to its result", async () => {
  const run = await recorded(methods, { call: "count(100000000)" });
  expect(run).toMatchObject({ outcome: "finished", value: "[5000000050000000]", stepsCut: true });
  expect(linesOf(run).slice(0, 3)).toEqual([5, 6, 6]);
  expect(run.steps).toHaveLength(recordingLimits.steps);
});

test("bounds a recursion with no end", async () => {
  const run = await recorded(methods, { call: "Sums.fall(0)" });
  expect(run).toMatchObject({ outcome: "raised", error: "StackOverflowError", errorLine: 10 });
  expect(run.steps[99]).toMatchObject({ hiddenFrames: 100 - (recordingLimits.frames - 1) });
});

test("ends an endless loop, with its first steps and what it printed", async () => {
  const run = await recorded(methods, { call: "spin()" }, { caseMs: 300 });
  expect(run).toMatchObject({ outcome: "limit", output: "hi" });
  expect(linesOf(run).slice(0, 3)).toEqual([13, 14, 14]);
});

test("tells a wrong call from wrong code, and from a missing main", async () => {
  expect(await record(project(methods), { call: 'fall("a")' }, { signal })).toEqual({
    problem: expect.stringContaining("String cannot be converted to int"),
    wrongUse: true,
  });
  const broken = await recorded({ "A.java": "class A {\n  int n = missing;\n}" }, { call: "1" });
  expect(broken).toMatchObject({ outcome: "build-failed", errorLine: 2 });
  expect((await recorded(methods)).error).toContain("no main method");
});

test("says that a JDK is needed when there is no compiler", async () => {
  vi.stubEnv("PATH", folder());
  expect(await record(project(methods), {}, { signal })).toEqual({
    problem: expect.stringMatching(/^javac was not found.*full JDK/),
  });
});
