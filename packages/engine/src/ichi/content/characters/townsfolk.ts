import type { Character } from '../lore.ts';

export const TOWNSFOLK: Character[] = [];
