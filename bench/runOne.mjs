import "../scripts/lib/markdown.mjs";

const [name, data] = process.argv.slice(2);
const { run } = await import(new URL(`./${name}.ts`, import.meta.url).href);
process.exitCode = (await run({ data })) ? 0 : 3;
