// Running the real server with some of Ichi Plains' rules replaced.
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { CHECKOUT } from '../../apps/server/src/checkout.ts';
import { runCommandLine } from '../../apps/server/src/commands/command-line.ts';
import { GAMES } from '../../apps/server/src/games.ts';

export function serveAltered(changes) {
  const altered = { ...GAMES.get(ichiPlains.id), ruleset: { ...ichiPlains, ...changes } };
  const registry = new Map([...GAMES, [ichiPlains.id, altered]]);
  return runCommandLine([], { ...CHECKOUT, parts: { ...CHECKOUT.parts, registry } });
}
