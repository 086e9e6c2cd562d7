export const classRequests = {};

export interface ClassResults {}
