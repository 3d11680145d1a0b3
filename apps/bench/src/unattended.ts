/** What a table's reducer is told of the world, for games that are made without a server. */
export const UNATTENDED = { elapsed: 0, people: {}, idle: [], overdue: [], countdownMs: 0, lost: 0 };
