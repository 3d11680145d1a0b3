// Whole games in which people play as bots do, dabble in whatever else is open, and keep taking things back.
import { hears, pick, sample } from '@monster-trainer/engine/core';
import { PRESETS } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { seededTable } from '../../testing/seeded-table.ts';
import { viewOf } from './table.ts';

const NAMES = ['Ada', 'Bo', 'Cy'];

function anyFree(t, name) {
  const free = t.game.ruleset.choices(t.view(name)).filter(({ free, shut }) => free && !shut);
  const type = free.length > 0 && pick(t.random, [...new Set(free.map(({ command }) => command.type))]);
  const ofType = free.filter(({ command }) => command.type === type);
  return type ? sample(pick(t.random, ofType), t.random) : null;
}

/** The same table with other secrets: other dice to come, and the hidden world of another deal. */
function twinOf(table, { root, secret, state }) {
  const { secrets, answer, relics, surveys, gymTeams } = state.wilds ?? {};
  const hidden = state.wilds && { wilds: { ...table.state.wilds, secrets, answer, relics, surveys, gymTeams } };
  return { ...table, root, secret, state: { ...table.state, ...hidden } };
}

test.each([
  ['monster-trainer', { ...PRESETS.quick, pace: 'inTurn' }, ['spendMarks', 'move', 'rename', 'study']],
  ['monster-trainer', { ...PRESETS.quick, pace: 'allAtOnce' }, ['spendMarks', 'move', 'rename', 'study']],
  ['ichi-plains', {}, ['buy', 'sell', 'store', 'levelUp', 'train', 'endMonth']],
])(
  'in %s %j, an undo leaves the game as if the choice had never been made',
  async (ruleset, options, expected) => {
    const undone = new Set();
    let interleaved = 0;
    for (const seed of [1, 2, 3]) {
      const t = seededTable(ruleset, { names: NAMES, seed, options });
      const other = seededTable(ruleset, { names: NAMES, seed: seed + 100, options });
      const without = seededTable(ruleset, { names: NAMES, seed, options });
      const rules = t.game.ruleset;
      /** Every play that stands, with the table that it was made on. */
      let played = [];
      const checkNothingLearnt = (name, command, before) => {
        const { table, events } = t;
        other.table = twinOf(before, other.table);
        expect(other.play(name, command)).toBe('ok');
        expect([other.events, other.view(name)]).toEqual([events, t.view(name)]);
        expect(table.counters).toEqual(before.counters);
      };
      const checkUndo = (name) => {
        const seat = `s${NAMES.indexOf(name) + 1}`;
        const { move, command } = t.table.undo[seat].at(-1);
        const index = played.findIndex((play) => play.move === move);
        const [taken, ...since] = played.slice(index);
        const was = t.table;
        expect(t.undo(name)).toBe('ok');
        undone.add(command.type);
        if (since.some((play) => play.name !== name)) interleaved++;
        // Everybody else's moves since, played again on the table as it was before the choice.
        without.table = taken.before;
        for (const play of since) {
          play.before = without.table;
          expect(without.play(play.name, play.command), play.command.type).toBe('ok');
          expect(without.events).toEqual(play.events);
        }
        expect(t.table.state).toEqual(without.table.state);
        expect([t.table.counters, t.table.phase]).toEqual([was.counters, 'playing']);
        for (const viewer of [null, ...t.table.seating.filter((id) => id !== seat)]) {
          const heard = (events) => events.some(({ to }) => hears(to, viewer));
          expect(heard(t.events)).toBe(heard(taken.events));
          expect(rules.view(t.table.state, viewer).secret).toEqual(rules.view(was.state, viewer).secret);
        }
        expect(JSON.stringify({ ...viewOf(t.table, rules), game: null })).not.toContain('undo');
        played = played.filter((play) => play !== taken);
      };
      for (let moves = 0; moves < 450 && t.table.phase === 'playing' && t.owing().length > 0; moves++) {
        const anyone = pick(t.random, NAMES);
        const luck = t.random();
        if (luck < 0.4 && t.steps(anyone) > 0) {
          checkUndo(anyone);
          continue;
        }
        const free = luck > 0.8 && anyFree(t, anyone);
        const name = free ? anyone : pick(t.random, t.owing());
        const command = free || (await t.suggestion(name));
        const before = t.table;
        if (t.play(name, command) !== 'ok') continue;
        played.push({ name, command, before, move: t.table.move, events: t.events });
        if (t.steps(name) > 0) checkNothingLearnt(name, command, before);
        if (!t.table.undo) played = [];
      }
    }
    expect([...undone]).toEqual(expect.arrayContaining(expected));
    expect(interleaved).toBeGreaterThan(10);
  },
  60_000,
);
