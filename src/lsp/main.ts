import { createConnection } from "vscode-languageserver/node";
import { serve } from "./extensionServer";

const engine = serve(createConnection());
process.once("SIGTERM", () => void engine.dispose().finally(() => process.exit(0)));
