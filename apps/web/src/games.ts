// The registry of games: the only file outside games/ that names one.
import { auction } from './games/auction/index.ts';
import { ichi } from './games/ichi/index.ts';
import { trainer } from './games/trainer/index.ts';
import type { WebManifest } from './manifest.ts';

/** It is chosen to begin with, and shown wherever an address names no game. */
export const DEFAULT_GAME = trainer;

/** Only `vite build --mode test-games` has these. Every other build leaves their code out. */
const TEST_GAMES = import.meta.env.MODE === 'test-games' ? [auction] : [];

export const GAMES: WebManifest[] = [trainer, ichi, ...TEST_GAMES];

export const gameById = (id: unknown): WebManifest | undefined => GAMES.find((game) => game.id === id);
