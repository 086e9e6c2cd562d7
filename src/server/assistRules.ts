import { dirname } from "node:path";
import { CASES_FILE } from "../checks/casesFile";
import type { Params, Problem } from "../protocol/methods";
import { isLinked, resolveWorkspacePath } from "../system/workspacePath";
import { isSecretPath } from "../tutor/text/secrets";
import { SessionCourse } from "./sessionCourse";
import type { TutorHost } from "./tutorHost";
import { whyNotNow } from "./whyNotNow";

/** Files that tools run or obey without being asked, and files that hold rules. */
const steeringFiles = [
  /(?:^|\/)(?:\.|(?:node_modules|venv|site-packages)\/)/i,
  /(?:^|\/)(?:socratic\.course\.\w+|exercise\.yaml|(?:AGENTS|CLAUDE)\.md|mcp\.json)$/i,
  /\.(?:code-workspace|(?:agent|chatmode|instructions|prompt)\.md)$/i,
  /(?:^|\/)(?:package\.json|(?:GNU)?Makefile|CMakeLists\.txt|Cargo\.toml|build\.rs|pom\.xml|gradlew|mvnw|Gemfile|Rakefile)$/i,
  /(?:^|\/)(?:(?:conftest|setup|sitecustomize|usercustomize)\.py|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini)$/i,
  /\.(?:config\.[cm]?[jt]s|gradle(?:\.kts)?|pth|csproj|props|targets)$/i,
  CASES_FILE,
];

export async function assistRefusal(
  host: TutorHost,
  { folders, path }: Params<"socratic/assistRefusal">,
): Promise<Problem> {
  const place = await resolveWorkspacePath(folders, path);
  if (typeof place === "string") return place;
  const { folder, absolute, label } = place;
  if (await isLinked(place))
    return `${label} is a link, or is reached through one. Assist writes only to plain files.`;
  const names = [place.inside, place.target];
  if (names.some((name) => steeringFiles.some((kind) => kind.test(name))))
    return `${label} can make something run or change a rule, so only the user may edit it.`;
  if (names.some(isSecretPath))
    return `${label} looks like it holds secrets, so only the user may edit it.`;
  const course = await SessionCourse.load({ root: folder.path, directory: dirname(absolute) }, "");
  if (!course.allows.assist) return "The course does not allow Assist to change its files.";
  return whyNotNow(host, "Assist") ?? null;
}
