/** What the server refuses past. Texts are in characters as a reader counts them. */
export const LIMITS = {
  name: 24,
  chat: 500,
  frameBytes: 64 * 1024,
  bodyBytes: 16 * 1024,
  spectators: 500,
  /** The tabs and devices that one person may have at one table. */
  socketsPerPerson: 6,
  myGames: 100,
  replayBytes: 64 * 2 ** 20,
} as const;
