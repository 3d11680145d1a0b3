// Running the real server with some of a game's rules replaced.
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { CHECKOUT } from '../../apps/server/src/checkout.ts';
import { runCommandLine } from '../../apps/server/src/commands/command-line.ts';
import { loadRegistry } from '../../apps/server/src/registry.ts';

export async function serveAltered(changes, ruleset = ichiPlains) {
  const shipped = await loadRegistry();
  const altered = { ...shipped.get(ruleset.id), ruleset: { ...ruleset, ...changes } };
  const registry = new Map([...shipped, [ruleset.id, altered]]);
  return runCommandLine([], { ...CHECKOUT, parts: { ...CHECKOUT.parts, registry } });
}
