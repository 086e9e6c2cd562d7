// Installs what the checks' tests run, so that the tests themselves need no network.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installSystemPackages } from "./lib/install.mjs";
import { findProgram, must, succeeds } from "./lib/programs.mjs";
import { cache, main, root, say } from "./lib/project.mjs";

const tools = join(cache, "checks");

const debianPackages = {
  gcc: "gcc",
  "g++": "g++",
  python3: "python3",
  javac: "default-jdk-headless",
  mvn: "maven",
  go: "golang-go",
  cargo: "cargo",
  "espeak-ng": "espeak-ng",
};

const jars = [
  "org.junit.platform:junit-platform-console-standalone:1.11.4",
  "junit:junit:4.13.2",
  "org.hamcrest:hamcrest-core:1.3",
];

async function ensurePython() {
  const environment = join(tools, "python");
  const python = join(environment, process.platform === "win32" ? "Scripts" : "bin", "python");
  const isReady = (program) => succeeds([program, "-c", "import pytest, IPython"]);
  if (await isReady(existsSync(environment) ? python : "python3")) return;
  say("Installing pytest and IPython");
  if (!(await succeeds(["python3", "-c", "import ensurepip"]))) {
    await installSystemPackages("python3-venv");
  }
  await must(["python3", "-m", "venv", environment], "Python could not create an environment.");
  await must([python, "-m", "pip", "install", "pytest", "ipython"], "Check your access to PyPI.");
}

/** Running one real test fetches every plugin that Maven will later want offline. */
async function ensureJUnit() {
  const project = join(tools, "maven-project");
  const pom = join(root, "test", "fixtures", "checks", "pom.xml");
  const stamp = join(tools, "junit-ready");
  const wanted = [...jars, readFileSync(pom, "utf8")].join("\n");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say("Fetching JUnit and Maven's plugins");
  const tests = join(project, "src", "test", "java");
  mkdirSync(tests, { recursive: true });
  copyFileSync(pom, join(project, "pom.xml"));
  const test = "class ReadyTest { @org.junit.jupiter.api.Test void ready() {} }\n";
  writeFileSync(join(tests, "ReadyTest.java"), test);
  const maven = (...args) =>
    must(
      ["mvn", "-B", `-Dmaven.repo.local=${join(tools, "maven")}`, ...args],
      "Check your access to Maven Central.",
      { cwd: project },
    );
  await maven("test");
  for (const jar of jars) {
    await maven("dependency:copy", `-Dartifact=${jar}`, `-DoutputDirectory=${join(tools, "jars")}`);
  }
  writeFileSync(stamp, wanted);
}

main(async () => {
  const missing = Object.entries(debianPackages).filter(([program]) => !findProgram(program));
  if (missing.length > 0) await installSystemPackages(...missing.map(([, name]) => name));
  mkdirSync(tools, { recursive: true });
  await ensurePython();
  await ensureJUnit();
  return 0;
});
