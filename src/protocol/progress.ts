export const progressRequests = {};

export interface ProgressResults {}
