// `npm run verify -- FILE`: checks the dice of a downloaded replay.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkReplaySize, openReplay, rulesetOfReplay, verifyDice, wordVerdict } from '@monster-trainer/protocol';
import { CATALOGUE } from '../catalogue.ts';

const USAGE = `Usage: npm run verify -- REPLAY.json [--hash HASH]
  --hash  the hash of the dice secret that you saw in the lobby
Exits with 0 if the dice are fair, 1 if they are not, and 2 if they could not be checked.`;

try {
  const options = { hash: { type: 'string' }, help: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) console.log(USAGE);
  else {
    if (positionals.length !== 1) throw new Error(USAGE);
    // npm runs scripts in the project's folder, and says where it was called from.
    const file = resolve(process.env.INIT_CWD ?? '', ...positionals);
    checkReplaySize(statSync(file).size);
    const text = new TextDecoder().decode(readFileSync(file));
    const game = CATALOGUE.get(rulesetOfReplay(text));
    if (!game) throw new Error('This is the replay of a game that this release does not know.');
    const verdict = verifyDice(
      openReplay(text, game.mirror),
      game.ruleset,
      values.hash?.replace(/\s/g, '').toLowerCase(),
    );
    console.log(wordVerdict(verdict));
    process.exitCode = verdict.is === 'fair' ? 0 : verdict.is === 'unfinished' ? 2 : 1;
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
