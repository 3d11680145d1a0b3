// The registry of games: the only file outside games/ that names one.
import { ichi } from './games/ichi/index.ts';
import { trainer } from './games/trainer/index.ts';
import type { GameManifest } from './manifest.ts';

/** It is chosen to begin with, and shown wherever an address names no game. */
export const DEFAULT_GAME = trainer;

export const GAMES: GameManifest[] = [trainer, ichi];

export const gameById = (id: unknown): GameManifest | undefined => GAMES.find((game) => game.id === id);
