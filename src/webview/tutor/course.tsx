import type { JSX } from "preact";
import type { CourseView } from "../../protocol/course";

export function Course(_props: { course: CourseView }): JSX.Element | null {
  return null;
}
