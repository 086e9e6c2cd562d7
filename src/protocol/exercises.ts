export const exerciseRequests = {};

export interface ExerciseResults {}
