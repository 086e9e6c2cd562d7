// Runs each of the practice programs in snippets.json, and marks the end of its output.
const { readdirSync, readFileSync, rmSync } = require("node:fs");
const { format } = require("node:util");
const { compileFunction } = require("node:vm");

const mostSteps = 2000;
const endless = new Error("endless");

function run(source) {
  let printed = "";
  let steps = 0;
  const log = (...values) => void (printed += `${format(...values)}\n`);
  const step = () => {
    if (++steps > mostSteps) throw endless;
  };
  // Lines in a wrong order can loop for ever. Counting passes, unlike a clock, always gives one result.
  const counted = source.replaceAll("while (", "while (countStep(), ");
  try {
    compileFunction(counted, ["console", "require", "countStep"])({ log }, require, step);
    return printed;
  } catch (error) {
    const isEndless = error === endless || /call stack/.test(error.message);
    return isEndless ? "\x1fendless" : `${printed}\x1f${error.name}`;
  } finally {
    // What one program wrote must not be there for the next to read.
    for (const name of readdirSync(".")) if (name.endsWith(".txt")) rmSync(name);
  }
}

const snippets = JSON.parse(readFileSync("snippets.json", "utf8"));
process.stdout.write(snippets.map(({ source }) => `${run(source)}\x1e`).join(""));
