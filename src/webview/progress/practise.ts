import type { ExerciseLink, FromProgressPage } from "../../protocol/progress";
import { send } from "../host";

/** Opens an exercise in the learner's latest language. Where it lacks that, the editor asks. */
export function practise({ id, languages }: ExerciseLink, latest: string | undefined): void {
  const language = languages.find((offered) => offered === latest);
  send<FromProgressPage>({ type: "practise", id, language });
}
