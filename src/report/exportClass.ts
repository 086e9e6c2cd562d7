import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import { version } from "../../package.json";
import type { Course } from "../classroom/course/schema";
import { canvasMarks } from "../classroom/exports/canvas";
import { absentRows, gradebookRows } from "../classroom/exports/gradebook";
import { datasetMetadata, mainColumns, progSnapOf } from "../classroom/exports/progSnap";
import { asText, type Row } from "../classroom/exports/rows";
import type { Learner } from "../classroom/sessionsByLearner";
import { shareable } from "../classroom/sharing/shareable";
import { sessionResultOf, type SessionResult } from "../classroom/statistics/sessionResult";
import type { JournalEvent } from "../learning/events";
import { replaceFile, replaceFolder } from "./atomically";
import readme from "./progSnapReadme.md";
import { readClass, type ClassFiles, type ReadOptions } from "./readClass";

export interface ExportTargets {
  progsnap2?: string;
  gradebook?: string;
  /** It is written only when there is a roster. */
  canvas?: string;
}

interface ExportedSession extends SessionResult {
  withCode: boolean;
  /** Its shareable events, compressed so that a large class fits in memory. */
  packed?: string;
}

export async function exportClass(
  folder: string,
  { progsnap2, gradebook, canvas }: ExportTargets,
  options: ReadOptions & { course?: Course },
): Promise<ClassFiles<unknown> & { remarks: string[] }> {
  const found = await readClass(folder, options, (events, withCode): ExportedSession => {
    const shared = progsnap2 && JSON.stringify(shareable(events, { withCode: true }));
    const packed = shared && deflateRawSync(shared).toString("base64");
    return { ...sessionResultOf(events), withCode, packed };
  });
  if (progsnap2) await replaceFolder(progsnap2, (draft) => writeProgSnap(draft, found.learners));
  const { roster, course } = options;
  const { learners, wrongUploads } = found;
  if (gradebook) {
    const absent = roster ? absentRows(roster, learners, wrongUploads) : [];
    await writeTable(gradebook, [...gradebookRows(learners), ...absent]);
  }
  if (!canvas || !roster) return { ...found, remarks: [] };
  const { rows, remarks } = canvasMarks(learners, roster, course);
  await writeTable(canvas, rows);
  return { ...found, remarks };
}

/** Without the byte order mark, Excel reads accents in the system's old code page. */
function writeTable(path: string, rows: Row[]): Promise<void> {
  return replaceFile(path, `\uFEFF${csv(rows)}`);
}

const ownEntry =
  /^(?:MainTable\.csv|DatasetMetadata\.csv|README\.md|CodeStates|LinkTables|\.DS_Store)$/;

/** An export replaces its whole folder, so that must be new, empty or an earlier export. */
export function mayReplace(folder: string): boolean {
  try {
    const entries = readdirSync(folder);
    if (entries.length === 0) return true;
    if (!entries.every((name) => ownEntry.test(name)) || !entries.includes("README.md"))
      return false;
    const title = readme.slice(0, readme.search(/\r?\n/));
    return readFileSync(join(folder, "README.md"), "utf8").startsWith(title);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

function csv(rows: Row[]): string {
  return stringify(rows, {
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    cast: { string: asText },
  });
}

function writeProgSnap(folder: string, learners: Learner<ExportedSession>[]): void {
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  for (const name of ["CodeStates", "LinkTables"]) mkdirSync(join(folder, name));
  write("README.md", readme);
  write("DatasetMetadata.csv", csv(datasetMetadata));
  write("MainTable.csv", csv([[...mainColumns]]));

  const problems = new Map<string, [id: string, title: string]>();
  for (const [index, { sessions }] of learners.entries()) {
    for (const [number, { exercise, packed = "", withCode }] of sessions.entries()) {
      if (exercise && !problems.has(exercise.key)) {
        problems.set(exercise.key, [`p${problems.size + 1}`, exercise.title]);
      }
      const ids = {
        SubjectID: `s${index + 1}`,
        SessionID: `s${index + 1}-${number + 1}`,
        ProblemID: exercise && problems.get(exercise.key)?.[0],
        ToolInstances: `Socratic Tutor ${version}`,
      };
      const json = inflateRawSync(Buffer.from(packed, "base64")).toString();
      const { rows, states } = progSnapOf(JSON.parse(json) as JournalEvent[], ids, withCode);
      appendFileSync(join(folder, "MainTable.csv"), csv(rows));
      for (const { id, files } of states) {
        mkdirSync(join(folder, "CodeStates", id));
        for (const [name, code] of files) write(join("CodeStates", id, name), code);
      }
    }
  }
  const subjects = learners.map(({ name }, index) => [`s${index + 1}`, name]);
  write(join("LinkTables", "Subject.csv"), csv([["SubjectID", "X-Name"], ...subjects]));
  write(join("LinkTables", "Problem.csv"), csv([["ProblemID", "X-Title"], ...problems.values()]));
}
