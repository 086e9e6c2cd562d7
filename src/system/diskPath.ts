import { URI } from "vscode-uri";

/** Undefined for a document that is not on disk, and for an address that is damaged. */
export function diskPathOf(uri: string): string | undefined {
  try {
    return pathOf(URI.parse(uri));
  } catch {
    return undefined;
  }
}

function pathOf({ scheme, path, authority }: URI): string | undefined {
  if (scheme === "file") return URI.from({ scheme, authority, path }).fsPath;
  // A cell's address is its notebook's path, under whatever host the window is connected to.
  const savedCell = scheme === "vscode-notebook-cell" && path.startsWith("/");
  return savedCell ? URI.file(path).fsPath : undefined;
}
