import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installSystemPackages } from "../lib/install.mjs";
import { findProgram, must } from "../lib/programs.mjs";
import { cache, root, say } from "../lib/project.mjs";

/** Holds `jars` and a Maven repository, `maven`, so that the tests need no network. */
export const junitFolder = join(cache, "checks");

const jars = [
  "org.junit.platform:junit-platform-console-standalone:1.11.4",
  "junit:junit:4.13.2",
  "org.hamcrest:hamcrest-core:1.3",
];
const pom = join(root, "test", "fixtures", "checks", "pom.xml");
const stamp = join(junitFolder, "junit-ready");
const wanted = [...jars, readFileSync(pom, "utf8")].join("\n");

export function hasJUnit() {
  return Boolean(findProgram("mvn")) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
}

/** Running one real test fetches every plugin that Maven will later want offline. */
export async function installJUnit() {
  if (!findProgram("mvn")) await installSystemPackages("maven");
  say("Fetching JUnit and Maven's plugins");
  const project = join(junitFolder, "maven-project");
  const tests = join(project, "src", "test", "java");
  mkdirSync(tests, { recursive: true });
  copyFileSync(pom, join(project, "pom.xml"));
  const test = "class ReadyTest { @org.junit.jupiter.api.Test void ready() {} }\n";
  writeFileSync(join(tests, "ReadyTest.java"), test);
  const maven = (...args) =>
    must(
      ["mvn", "-B", `-Dmaven.repo.local=${join(junitFolder, "maven")}`, ...args],
      "Check your access to Maven Central.",
      { cwd: project },
    );
  await maven("test");
  for (const jar of jars) {
    await maven(
      "dependency:copy",
      `-Dartifact=${jar}`,
      `-DoutputDirectory=${join(junitFolder, "jars")}`,
    );
  }
  writeFileSync(stamp, wanted);
}
