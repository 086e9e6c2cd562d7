import { dirname } from "node:path";
import { casesFile } from "../../checks/casesFile";
import type { Params } from "../../protocol/methods";
import { isLinked, resolveWorkspacePath } from "../../system/workspacePath";
import { refuse, type Refusal } from "../../tutor/refusal";
import { isSecretPath } from "../../tutor/source/secrets";
import { SessionCourse } from "../course/sessionCourse";
import type { SessionManager } from "../sessionManager";
import { whyOutsideHelpWaits } from "./outsideHelp";

/** Files that tools run or obey without being asked, and files that hold rules. */
const steeringFiles = [
  /(?:^|\/)(?:\.|(?:node_modules|venv|site-packages)\/)/i,
  /(?:^|\/)(?:socratic\.course\.\w+|exercise\.yaml|(?:AGENTS|CLAUDE)\.md|mcp\.json)$/i,
  /\.(?:code-workspace|(?:agent|chatmode|instructions|prompt)\.md)$/i,
  /(?:^|\/)(?:package\.json|(?:GNU)?Makefile|CMakeLists\.txt|Cargo\.toml|build\.rs|pom\.xml|gradlew|mvnw|Gemfile|Rakefile)$/i,
  /(?:^|\/)(?:(?:conftest|setup|sitecustomize|usercustomize)\.py|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini)$/i,
  /\.(?:config\.[cm]?[jt]s|gradle(?:\.kts)?|pth|csproj|props|targets)$/i,
  casesFile,
];

export async function assistRefusal(
  manager: SessionManager,
  { folders, path }: Params<"socratic/assistRefusal">,
): Promise<Refusal | undefined> {
  const place = await resolveWorkspacePath(folders, path);
  if (typeof place === "string") return refuse("bad-input", place);
  const { folder, absolute, label } = place;
  if (await isLinked(place))
    return refuse(
      "bad-input",
      `${label} is a link, or is reached through one. Assist writes only to plain files.`,
    );
  const names = [place.inside, place.target];
  if (names.some((name) => steeringFiles.some((kind) => kind.test(name))))
    return refuse(
      "bad-input",
      `${label} can make something run or change a rule, so only the user may edit it.`,
    );
  if (names.some(isSecretPath))
    return refuse(
      "bad-input",
      `${label} looks like it holds secrets, so only the user may edit it.`,
    );
  const course = await SessionCourse.load({ root: folder.path, directory: dirname(absolute) }, "");
  if (!course.allows.assist)
    return refuse("course-rule", "The course does not allow Assist to change its files.");
  return whyOutsideHelpWaits(manager, "Assist");
}
