import { createConnection } from "vscode-languageserver/node";
import { serve } from "./languageServer";

const host = serve(createConnection());
process.once("SIGTERM", () => void host.dispose().finally(() => process.exit(0)));
