export const companionRequests = {};

export interface CompanionResults {}
