// The games of a server that runs in a test's own process.
import { loadRegistry } from '../src/registry.ts';
import { GAMES } from './games.ts';

export const TEST_REGISTRY = await loadRegistry(GAMES);
