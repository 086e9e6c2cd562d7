// Type-checks the Python under src/ folder by folder, since a program imports its neighbours by name.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../lib/programs.mjs";
import { main, root } from "../lib/project.mjs";
import { python } from "./python.mjs";

main(async () => {
  const files = readdirSync(join(root, "src"), { recursive: true })
    .filter((file) => file.endsWith(".py"))
    .map((file) => join("src", file));
  let failed = false;
  for (const folder of new Set(files.map((file) => dirname(file)))) {
    const own = files.filter((file) => dirname(file) === folder);
    if ((await run([python, "-m", "mypy", ...own])).status !== 0) failed = true;
  }
  const jupyter = ["jupyter/socratic_tutor", "jupyter/build_backend.py"];
  if (
    (await run([python, "-m", "mypy", "--config-file=jupyter/mypy.ini", ...jupyter])).status !== 0
  )
    failed = true;
  return failed ? 1 : 0;
});
