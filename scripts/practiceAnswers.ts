// Works out the answers that ship in practice/answers/. Needs Python, Node, a JDK and a C compiler.
import { writeFile } from "node:fs/promises";
import { workOutAll } from "../src/checks/practice/verifyTemplates";
import { practiceLanguages } from "../src/learning/practice/template";
import { storedSeeds } from "../src/learning/practice/variant";
import { storedKeysFile } from "../src/library/practice/loadPractice";
import { practicePath } from "../src/library/practice/templateFiles";

async function store(): Promise<void> {
  for (const language of practiceLanguages) {
    const all = await workOutAll(language, storedSeeds, new AbortController().signal);
    const lines = [...all].map(
      ([{ id }, worked]) => `"${id}": ${JSON.stringify(worked.map(({ key }) => key))}`,
    );
    await writeFile(practicePath(storedKeysFile(language)), `{\n${lines.join(",\n")}\n}\n`);
  }
}

void store();
