// Running the real server with some of Ichi Plains' rules replaced.
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { CATALOGUE } from '../../apps/server/src/catalogue.ts';
import { CHECKOUT } from '../../apps/server/src/checkout.ts';
import { runCommandLine } from '../../apps/server/src/commands/command-line.ts';

export function serveAltered(changes) {
  const altered = { ...CATALOGUE.get(ichiPlains.id), ruleset: { ...ichiPlains, ...changes } };
  const catalogue = new Map([...CATALOGUE, [ichiPlains.id, altered]]);
  return runCommandLine([], { ...CHECKOUT, parts: { ...CHECKOUT.parts, catalogue } });
}
