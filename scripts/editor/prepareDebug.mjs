import { join } from "node:path";
import { ensureDependencies } from "../lib/install.mjs";
import { run } from "../lib/programs.mjs";
import { main, root } from "../lib/project.mjs";
import { copyExample } from "./example.mjs";

main(async () => {
  await ensureDependencies();
  copyExample(join(root, ".vscode-test", "example"));
  return (await run(["npm", "run", "build"])).status;
});
