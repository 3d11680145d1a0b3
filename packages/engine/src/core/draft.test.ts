import { expect, test } from 'vitest';
import { frozen } from '../testing/random-play.ts';
import { Draft } from './draft.ts';

const before = frozen({
  round: 1,
  players: { ann: { pack: { rope: 1, tent: 1 }, team: [{ hp: 3 }, { hp: 4 }] }, bob: { pack: {}, team: [] } },
  calls: { a: { until: 1 }, b: { until: 2 } },
});

function after(change) {
  const draft = new Draft(before);
  change(draft);
  return draft.finish();
}

test('an edit changes the new state alone, which shares all that the edit left as it was', () => {
  const { players, calls } = after((draft) => {
    draft.edit('players', 'ann').team[0].hp--;
    draft.edit('players', 'ann').team[0].hp--;
  });
  expect(players.ann.team).toEqual([{ hp: 1 }, { hp: 4 }]);
  expect(players.ann.team[1]).toBe(before.players.ann.team[1]);
  expect(players.ann.pack).toBe(before.players.ann.pack);
  expect(players.bob).toBe(before.players.bob);
  expect(calls).toBe(before.calls);
});

test('an edit that changes nothing copies nothing', () => {
  expect(after((draft) => draft.edit('players', 'ann')).players).toBe(before.players);
});

test('a key that was deleted and added again keeps its new place', () => {
  const { players } = after((draft) => {
    const { pack } = draft.edit('players', 'ann');
    delete pack.rope;
    pack.rope = 1;
  });
  expect(Object.keys(players.ann.pack)).toEqual(['tent', 'rope']);
});

test('entries are set, edited and removed in any order', () => {
  const state = after((draft) => {
    draft.game.round++;
    draft.set('calls', 'c', { until: 3 });
    draft.edit('calls', 'c').until++;
    draft.edit('calls', 'a').until = 0;
    draft.removeWhere('calls', ({ until }) => until === 0);
    draft.remove('players', 'ann');
  });
  expect(state).toEqual({
    round: 2,
    players: { bob: before.players.bob },
    calls: { b: { until: 2 }, c: { until: 4 } },
  });
});

test('an entry that is not there cannot be edited', () => {
  expect(() => new Draft(before).edit('players', 'cy')).toThrow('There is no cy in players');
});
