// `monster-trainer verify FILE`: checks the dice of a downloaded replay.
import { readFileSync, statSync } from 'node:fs';
import { checkReplaySize, openReplay, rulesetOfReplay, verifyDice, wordVerdict } from '@monster-trainer/protocol/table';
import { loadRegistry } from '../registry.ts';
import type { Invocation } from './command.ts';

export async function run({ file, flags }: Invocation): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(`There is no file at ${file}.`);
  checkReplaySize(found.size);
  const text = new TextDecoder().decode(readFileSync(file));
  const game = (await loadRegistry()).get(rulesetOfReplay(text));
  if (!game) throw new Error('This is the replay of a game that this release does not know.');
  const hash = flags.hash?.replace(/\s/g, '').toLowerCase();
  const verdict = verifyDice(openReplay(text, game.mirror), game.ruleset, hash);
  console.log(wordVerdict(verdict));
  process.exitCode = verdict.is === 'fair' ? 0 : verdict.is === 'unfinished' ? 2 : 1;
}
