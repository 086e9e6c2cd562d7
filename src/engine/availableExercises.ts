import { loadExercises, type Exercise } from "../library/exercises/loadExercises";
import { findCourseConcepts, findCourseExercises } from "./course/courseFile";

/** A course's own exercises, then those that ship. Throws what is wrong with a faulty one, and where. */
export async function availableExercises(root: string | undefined): Promise<Exercise[]> {
  const folder = root && (await findCourseExercises(root));
  const own = folder ? await loadExercises(folder, await findCourseConcepts(root)) : [];
  const shipped = await loadExercises();
  return [...own, ...shipped.filter(({ info }) => !own.some((it) => it.info.id === info.id))];
}
