import { TextDocument } from "vscode-languageserver-textdocument";
import { TextDocuments } from "vscode-languageserver/node";
import { URI } from "vscode-uri";

/** Editors escape the same path in different ways. The engine knows each file by this spelling. */
export function canonical(uri: string): string {
  return URI.parse(uri).toString();
}

export class OpenDocuments extends TextDocuments<TextDocument> {
  constructor() {
    super(TextDocument);
  }

  find(uri: string): TextDocument | undefined {
    const wanted = canonical(uri);
    return this.all().find((document) => canonical(document.uri) === wanted);
  }
}
