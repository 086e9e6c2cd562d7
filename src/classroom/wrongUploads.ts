import { languageOf } from "../tutor/source/languages";
import { addTo, tidyName, type Sender } from "./learnerNames";
import type { Enrolled, RosterIndex } from "./roster";
import type { ClassFile } from "./uploadNames";
import type { Upload } from "./uploads";

/** Something that a student sent, with no work in it that can be read. */
export interface WrongUpload {
  /** Absent for a loose file that names nobody. */
  name?: string;
  enrolled?: Enrolled;
  /** The file or folder that was uploaded. */
  path: string;
  files: string[];
}

export function wrongUploadsIn(
  files: readonly ClassFile[],
  uploadOf: (path: string[]) => Upload | undefined,
  roster: RosterIndex | undefined,
): WrongUpload[] {
  const sent = new Map<string, Set<ClassFile>>();
  const withWork = new Set<string>();
  for (const file of files) {
    const folder = file.path.slice(0, -1).join("/");
    if (file.holdsWork) withWork.add(folder);
  }
  for (const file of files) {
    const upload = uploadOf(file.path);
    const path = file.path.join("/");
    // A repository is one assignment's. On other platforms, an upload may be several files.
    if (upload?.platform === "classroom") addTo(sent, upload.path, file);
    else if (upload) addTo(sent, `${upload.parent}\n${upload.student}`, file);
    else if (withWork.has(file.path.slice(0, -1).join("/")) && isHomework(path))
      addTo(sent, path, file);
  }
  const wrong = [...sent.values()]
    .map((own) => [...own])
    .filter((own) => !own.some(({ holdsWork }) => holdsWork))
    .map((own) => {
      const paths = own
        .map(({ path }) => path)
        .toSorted((a, b) => Number(isReceipt(a)) - Number(isReceipt(b)));
      const upload = uploadOf(paths[0] ?? []);
      const stem = paths[0]?.at(-1)?.replace(/\.\w+$/, "") ?? "";
      const sender: Sender = { name: tidyName(upload?.student ?? stem), upload };
      return { sender, files: paths.map((path) => path.join("/")) };
    });
  const matches = roster?.match(wrong.map(({ sender }) => sender)) ?? [];
  return wrong.map(({ sender: { name, upload }, files: own }, index) => ({
    name: matches[index]?.label ?? (upload && name),
    enrolled: matches[index],
    path: upload?.path ?? own[0] ?? "",
    files: own,
  }));
}

/** Blackboard adds this to every attempt, so it is not the file that the student chose. */
function isReceipt(path: string[]): boolean {
  return /_attempt_[\d-]+\.txt$/.test(path.at(-1) ?? "");
}

function isHomework(path: string): boolean {
  const isProgram = !["plaintext", "html", "markdown"].includes(languageOf(path));
  return isProgram || /\.(?:ipynb|pdf|docx?|png|jpe?g)$/i.test(path);
}
