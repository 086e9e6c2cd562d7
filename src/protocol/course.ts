export const courseRequests = {};

export interface CourseResults {}

export interface CourseView {
  name: string;
}
