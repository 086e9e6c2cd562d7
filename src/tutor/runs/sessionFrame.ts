import { cellFileName, type Frame } from "./sighting";

const library =
  /(?:^|\/)(?:site-packages|dist-packages|node_modules|lib\/python[\d.]+|python\d+\/lib|\.cargo\/registry|pkg\/mod)\/|^\/(?:rustc|usr\/(?:include|lib|local\/go))\/|^node:/i;

export function isLibraryFile(printed: string): boolean {
  return library.test(normalise(printed));
}

/** The deepest frame in one of the session's files, spelled as the session spells it. */
export function sessionFrame(
  frames: readonly Frame[],
  paths: readonly string[],
): { path: string; line: number } | undefined {
  const files = frames.map((frame) => normalise(frame.file));
  const named = new Set(files);
  const known = paths
    .map((path) => ({ path, name: normalise(path) }))
    .toSorted((first, second) => second.name.length - first.name.length);
  for (const [index, { file: printed, line }] of frames.entries()) {
    if (line < 1) continue;
    if (printed === cellFileName && paths[0] !== undefined) return { path: paths[0], line };
    const file = files[index] ?? "";
    const fold = (name: string): string =>
      /\\|^[a-z]:|^file:\/+[a-z]:/i.test(printed) ? name.toLowerCase() : name;
    // A tool may have run in another folder, unless it has named the file exactly elsewhere.
    const match =
      known.find(({ name }) => fold(name) === fold(file)) ??
      known.find(
        ({ name }) =>
          !named.has(name) &&
          !library.test(file) &&
          (fold(file).endsWith(`/${fold(name)}`) || fold(name).endsWith(`/${fold(file)}`)),
      );
    if (match) return { path: match.path, line };
  }
  return undefined;
}

function normalise(file: string): string {
  const path = file.startsWith("file://") ? file.slice("file://".length) : file;
  return unescaped(path)
    .replace(/\\+/g, "/")
    .replace(/^(?:\.\.?\/)+/, "")
    .normalize();
}

/** Node prints the paths of modules as URLs. */
function unescaped(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
