import type { Trajectory } from "../protocol/trajectory";
import { plainOutput } from "../tutor/runs/cleanOutput";
import { sightingsIn } from "../tutor/runs/recogniseError";
import { isLibraryFile } from "../tutor/runs/sessionFrame";
import { extensionOf } from "../tutor/source/languages";

const namedAsTests = /^tests?[_.]|[_.](?:test|spec)\.|Tests?\.java$/;
const holdsTests = /\bdef test|@Test\b|^\s*(?:test|it)\(|\bfunc Test/m;

/** A trajectory names no file, so take the deepest one in its errors that can be the learner's. */
export function replayFileName({ language, steps }: Trajectory): string {
  const extension = extensionOf(language);
  const fallback = `main.${extension}`;
  let code = "";
  for (const step of steps) {
    code = step.code ?? code;
    const frames = sightingsIn(plainOutput(step.output ?? ""), [fallback]).flatMap(
      (sighting) => sighting.frames,
    );
    const lineCount = code.split("\n").length;
    const names = frames
      .filter(({ file, line }) => line <= lineCount && !isLibraryFile(file))
      .map(({ file }) => file.split(/[\\/]/).at(-1) ?? "")
      .filter((name) => name.toLowerCase().endsWith(`.${extension}`))
      .filter((name) => !namedAsTests.test(name) || holdsTests.test(code));
    const publicClass = /^public (?:\w+ )*class (\w+)/m.exec(code)?.[1];
    const name = names.find((it) => it === `${publicClass}.${extension}`) ?? names[0];
    if (name) return name;
  }
  return fallback;
}
