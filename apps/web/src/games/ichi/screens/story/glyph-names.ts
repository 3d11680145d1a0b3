/** What each icon is used for, and its name in the game-icons set. */
export const STORY_GLYPHS = {
  'story:feud': 'scales',
  'story:race': 'checkered-flag',
  'story:works': 'claw-hammer',
  'work:waystation': 'wood-cabin',
  'work:bridge': 'stone-bridge',
  'work:dig': 'well',
  'work:clinic': 'hospital-cross',
  'work:school': 'graduate-cap',
  'work:railway': 'steam-locomotive',
} as const;
