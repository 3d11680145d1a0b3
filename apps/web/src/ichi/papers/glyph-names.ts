/** What each icon is used for, and its name in the game-icons set. */
export const PAPER_GLYPHS = {} as const;
