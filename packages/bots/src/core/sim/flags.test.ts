import { expect, test } from 'vitest';
import { readFlags } from './flags.ts';

const read = (line) => readFlags(line.split(' '));

test('flags override the preset, in any letter case', () => {
  expect(read('--Ruleset Monster-Trainer --preset QUICK --pace In-Turn --champion 7 --games 3 --json')).toMatchObject({
    json: true,
    run: { games: 3, players: 4, setup: { width: 5, pace: 'inTurn', champion: 7 } },
  });
});

test.each([
  ['--ruleset chess', '--ruleset must be monster-trainer or ichi-plains, not "chess"'],
  ['--players 9', '--players must be a whole number from 1 to 8'],
  ['--ruleset ichi-plains --pace in-turn', 'for Monster Trainer alone'],
  ['--against expert', '--against must be'],
  ['--against random --players 1', 'at least 2 players'],
  ['--games 1.5', '--games must be a whole number'],
  ['--preset constructor', '--preset must be classic or quick'],
  ['--colour red', "Unknown option '--colour'"],
])('%s is explained', (line, problem) => expect(read(line).problem).toContain(problem));
