// Preloaded. Leaves a note when the task's file, imported, ends the program.
const path = require("node:path");
const { CHECKED_FILE, CHECKED_EXIT } = process.env;
const [exit, assert] = [process.exit.bind(process), console.assert];
process.exit = function (...status) {
  const caller = new Error().stack.split("\n")[2] ?? "";
  const name = path.basename(CHECKED_FILE);
  const inTask = [name, encodeURI(name)].some((file) =>
    caller.replaceAll("\\", "/").includes("/" + file + ":"),
  );
  const main = path.resolve(process.argv[1] ?? "");
  if (inTask && !CHECKED_FILE.startsWith(main))
    require("node:fs").writeFileSync(CHECKED_EXIT, main);
  return exit(...status);
};
// On its own, console.assert only prints.
console.assert = (holds, ...message) => {
  if (!holds) process.exitCode = 1;
  assert(holds, ...message);
};
