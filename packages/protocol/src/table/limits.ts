/** What the server refuses past. Texts are in characters as a reader counts them. */
export const LIMITS = {
  name: 24,
  chat: 500,
  /** All that one person's posts, letters and notes at a table may take up. */
  writtenBytes: 20 * 2 ** 20,
  /** Somebody who has letters with this many people gets no first letter from a spectator. */
  correspondents: 100,
  frameBytes: 64 * 1024,
  bodyBytes: 16 * 1024,
  spectators: 500,
  /** The tabs and devices that one person may have at one table. */
  socketsPerPerson: 6,
  /** How many choices in a row a seat may take back. */
  undoSteps: 20,
  /** How far ahead a player may say that they are away until. */
  awayDays: 120,
  myGames: 100,
  replayBytes: 64 * 2 ** 20,
} as const;

/** Of uploaded pictures: the file that is sent, the longer side of what is kept, and how much one table may keep. */
export const PICTURE_LIMITS = {
  fileBytes: 12 * 2 ** 20,
  megapixels: 64,
  side: 640,
  perTable: 100,
  tableBytes: 5 * 2 ** 20,
} as const;
