/** What each icon is used for, and its name in the game-icons set. */
export const PAPER_GLYPHS = {
  'paper:badge': 'law-star',
  'paper:beacon': 'campfire',
  'paper:ruin': 'ancient-ruins',
  'paper:seal': 'wax-seal',
  'paper:clue': 'magnifying-glass',
  'paper:cactus': 'cactus',
  'paper:horseshoe': 'horseshoe',
} as const;
