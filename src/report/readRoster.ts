import { parse } from "csv-parse/sync";
import { tidyName } from "../classroom/learnerNames";
import type { Enrolled, Roster } from "../classroom/roster";
import { readTextFile } from "../system/textFile";

const largestRoster = 10_000_000;
const mostTitleRows = 10;

const headings = {
  name: /^(?:(?:student|learner|full|sortable) ?name|name|students?|learners?)$/,
  first: /^(?:first|given|fore) ?names?$/,
  last: /^(?:last|family|sur) ?name$/,
  id: /^(?:id|canvas (?:user )?id)$/,
  alias:
    /^(?:(?:sis )?login(?: id)?|sis user id|student (?:id|number)|id number|(?:github )?user ?name|github|e ?mail(?: address)?|identifier|alias)$/,
};

/** Canvas's gradebook export, GitHub Classroom's roster, or a list of names. Throws the cause and next step. */
export async function readRoster(path: string): Promise<Roster> {
  if (/\.(?:xlsx?|ods|numbers)$/i.test(path))
    throw new Error(`${path} is a spreadsheet. Save it as “CSV UTF-8”, and name that file.`);
  const text = await readTextFile(path, largestRoster);
  const damaged = text.split("\n").findIndex((line) => line.includes("\uFFFD"));
  if (damaged >= 0) {
    throw new Error(
      `${path}, line ${damaged + 1}: some letters cannot be read, so names would not match. Save it as “CSV UTF-8”.`,
    );
  }
  const roster = parseRoster(text, path);
  if (roster.students.length > 0) return roster;
  throw new Error(
    `${path} names no student. Export the gradebook from Canvas, or write one name on each line.`,
  );
}

function parseRoster(text: string, path: string): Roster {
  const lines = text.split("\n");
  for (const [index, line] of lines.slice(0, mostTitleRows).entries()) {
    for (const delimiter of [",", ";", "\t"]) {
      const cells = line.split(delimiter).map(headingOf);
      if (!cells.some(isHeading)) continue;
      // A title such as "Students" may stand above the real headings.
      const isTitle =
        cells.filter(Boolean).length === 1 &&
        lines.slice(index + 1, mostTitleRows).some((it) =>
          it
            .split(/[,;\t]/)
            .map(headingOf)
            .some(isHeading),
        );
      if (isTitle) continue;
      const [columns = [], ...rows] = rowsOf(text, path, [delimiter], index + 1);
      return withColumns(columns, rows, path);
    }
  }
  const rows = rowsOf(text, path, [",", ";", "\t"], 1);
  return { columns: [], students: labelled(rows.map(plainStudent)) };
}

function headingOf(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/["\s_-]+/g, " ")
    .trim();
}

function isHeading(cell: string): boolean {
  return Object.values(headings).some((pattern) => pattern.test(cell));
}

function rowsOf(text: string, path: string, delimiter: string[], firstLine: number): string[][] {
  try {
    const own = text.split("\n").map((line, index) => (index + 1 < firstLine ? "" : line));
    const options = { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true };
    return parse(own.join("\n"), options)
      .map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()))
      .filter((row) => /[\p{L}\p{N}]/u.test(row.join("")));
  } catch (error) {
    const { message } = error as Error;
    throw new Error(`${path} is not valid CSV: ${message}. Export it again.`, { cause: error });
  }
}

type Unlabelled = Omit<Enrolled, "label">;

function withColumns(columns: string[], rows: string[][], path: string): Roster {
  const places = (kind: keyof typeof headings): number[] =>
    columns.flatMap((column, index) => (headings[kind].test(headingOf(column)) ? index : []));
  const [names, firsts, lasts, ids, aliasPlaces] = (
    ["name", "first", "last", "id", "alias"] as const
  ).map(places);
  if ([names, firsts, lasts, aliasPlaces].every((found) => found?.length === 0))
    throw new Error(`${path} has no column of names. Head one of them “Name”.`);
  const isOneColumn = columns.length === 1;
  const isPoints = (row: string[]): boolean => row.some((cell) => /^points possible$/i.test(cell));
  const students = rows.flatMap((cells): Unlabelled | [] => {
    if (isOneColumn) return plainStudent(cells);
    const cellsAt = (at: number[] = []): string[] => at.flatMap((index) => cells[index] || []);
    const aliases = cellsAt(aliasPlaces);
    const inParts = [...cellsAt(firsts), ...cellsAt(lasts)].join(" ");
    const name = cellsAt(names)[0] ?? (inParts || aliases[0]);
    // Canvas lists the account with which a teacher previews the course.
    const isNobody = isPoints(cells) || /^(?:Student, Test|Test Student)$/.test(name ?? "");
    const isTotal = /^(?:total|sum|average|mean)s?$/i.test(name ?? "") && aliases.length === 0;
    // A spreadsheet may write the number 101 as 101.0.
    const id = cellsAt(ids)[0]?.replace(/^(\d+)[.,]0+$/, "$1");
    const isRepeat = cells.join() === columns.join();
    return name && !isNobody && !isTotal && !isRepeat ? { name, id, aliases, cells } : [];
  });
  return { columns, students: labelled(students), pointsPossible: rows.find(isPoints) };
}

/** Without headings, a comma may be a name's own, as in "Li, Ana". */
function plainStudent(cells: string[]): Unlabelled {
  const given = cells.filter(Boolean);
  const aliases = given.filter((cell) => /[@\d]/.test(cell));
  const name = given.filter((cell) => !aliases.includes(cell)).join(", ");
  return { name: name || (given[0] ?? ""), aliases: given, cells };
}

/** A line that is repeated counts once, unless it is a bare name, which two students may have. */
function labelled(all: Unlabelled[]): Enrolled[] {
  const keyOf = (student: Unlabelled): unknown => {
    const { name, id, aliases } = student;
    const isBare = id === undefined && aliases.every((alias) => name.includes(alias));
    return isBare ? student : JSON.stringify([name, id, aliases]);
  };
  const students = [...new Map(all.map((it) => [keyOf(it), it])).values()];
  const times = new Map<string, number>();
  for (const { name } of students)
    times.set(name.toLowerCase(), (times.get(name.toLowerCase()) ?? 0) + 1);
  return students.map((student, index) => {
    const { name, id, aliases } = student;
    const mark = id ?? aliases.find((alias) => !name.includes(alias)) ?? index + 1;
    const isUnique = times.get(name.toLowerCase()) === 1;
    return { ...student, label: isUnique ? tidyName(name) : `${tidyName(name)} (${mark})` };
  });
}
