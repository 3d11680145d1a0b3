import { describe, expect, test } from 'vitest';
import { seededDice } from '../../core/random.ts';
import { REFEREE } from '../../core/ruleset.ts';
import { apply } from '../apply.ts';
import { checkFor } from '../check.ts';
import { LIMITS } from '../content/limits.ts';
import { DAY, FIRST, PASS, sure, trail } from '../expedition/trail.fixture.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { findCurio } from '../referee/appearances.ts';
import { gain } from '../rewards.ts';
import { ichiPlains } from '../ruleset.ts';
import { changed, MADE, NAMES, packIn, SINKHOLE, withAllMade } from '../testing/creations.ts';
import { Frontier, frontier, legamon, SMALL_LORE } from '../testing/frontier.ts';
import { viewOf } from '../view.ts';

const [TEA, WHISTLE, MOLE, GLARE, DIP, QUEST] = ['item1', 'item2', 'species1', 'move1', 'scene1', 'quest1'].map(
  (id) => `made-${id}`,
);
const tea = `curio:${TEA}`;

const desk = (ann = {}) => withAllMade(frontier({ ann, bob: {} }));
const refusalOf = (table, command) =>
  apply(table.game, { by: 'referee', command }, { dice: seededDice(0), now: 0 }).refusal;
const seenBy = (table, seat) => JSON.stringify(viewOf(table.game, seat));
const known = (table, seat = 'bob') => NAMES.filter((name) => seenBy(table, seat).includes(name));

describe('the desk', () => {
  test('what the referee makes is in their view alone, and no event tells of it', () => {
    const table = desk();
    expect(viewOf(table.game, REFEREE).secret.creations).toMatchObject({ [QUEST]: changed(QUEST) });
    expect([known(table), known(table, null), table.events]).toEqual([[], [], []]);
  });

  test.each([
    [MOLE, { name: 'PUP' }, 'name', 'another species has this name'],
    [TEA, { name: 'rope' }, 'name', 'another item has this name'],
    [MOLE, { move: 'constructor' }, 'move', 'there is no such move'],
    [MOLE, { stats: { hd: 9, stamina: 1, fd: 1 } }, 'stats', 'add up to 11 dice'],
    [MOLE, { picture: '../x' }, 'picture', 'pattern'],
    [GLARE, { kind: 'status' }, '', 'Glowmole depends on it'],
    [TEA, { price: undefined }, 'price', 'needs a price'],
    ['made-character1', { role: 'ranger' }, 'line', 'needs something to say'],
    [DIP, { text: '' }, 'text', 'this is blank'],
    [DIP, { author: 'ann' }, '', 'author'],
    [DIP, { approaches: [sure({ is: 'rescued' })] }, 'approaches.0.success.effects.0.is', 'discriminator'],
    [DIP, { approaches: [sure({ is: 'ending', ending: 0 })] }, 'approaches.0.success.effects.0', 'no such ending'],
    [DIP, { approaches: [sure({ is: 'pit' })] }, 'approaches', 'risk neither pit nor taken'],
    [
      QUEST,
      { scene: { title: 'T', text: 'X', approaches: [sure({ is: 'ending', ending: 0 })] } },
      'endings.1',
      'no approach leads',
    ],
  ])('%s with %j is refused, with where and why', (id, changes, path, cause) => {
    const refusal = refusalOf(desk(), { type: 'make', id, made: changed(id, changes) });
    expect(refusal).toEqual({ code: 'unsound', path, cause: expect.stringContaining(cause) });
  });

  test('a branch may be as long as its limit, and no longer', () => {
    const branch = (length) => ({
      title: 'T',
      text: 'X',
      approaches: [length > 1 ? sure({ is: 'next', scene: branch(length - 1) }) : sure()],
    });
    const refusal = (length) => refusalOf(desk(), { type: 'make', id: DIP, made: changed(DIP, branch(length)) });
    expect([refusal(LIMITS.branchDepth), refusal(LIMITS.branchDepth + 1)?.code]).toEqual([undefined, 'unsound']);
  });

  test('the game’s own content cannot be written over, nor a creation change its kind', () => {
    const codes = ['pup', TEA].map(
      (id) => refusalOf(desk(), { type: 'make', id, made: changed(MOLE, { name: 'New' }) })?.code,
    );
    expect(codes).toEqual(['noSuchThing', 'noSuchThing']);
  });

  test('it holds a limited number of each kind', () => {
    const creations = Object.fromEntries(Array.from({ length: LIMITS.entries }, (_, at) => [`made-${at}`, MADE[DIP]]));
    const table = frontier({ ann: {} }, { creations });
    expect(['made-0', DIP].map((id) => refusalOf(table, { type: 'make', id, made: changed(DIP) })?.code)).toEqual([
      undefined,
      'deskFull',
    ]);
  });

  test('only what nothing uses can be deleted', () => {
    const table = desk();
    expect(refusalOf(table, { type: 'unmake', id: WHISTLE })).toEqual({ code: 'creationInUse' });
    table
      .order({ type: 'unmake', id: QUEST })
      .order({ type: 'unmake', id: WHISTLE })
      .order({ type: 'release', id: DIP });
    expect(refusalOf(table, { type: 'unmake', id: DIP })).toEqual({ code: 'creationInUse' });
    expect(Object.keys(table.game.creations)).not.toContain(WHISTLE);
  });
});

describe('a created item', () => {
  test('once released is bought, used, and sold back for half, at its corrected price', () => {
    const table = desk({ team: [legamon({ id: 'pet', hp: 1 })] });
    expect(table.refusal('ann', { type: 'buy', thing: tea, count: 1 })).not.toBe(null);
    table.order({ type: 'release', id: TEA }).play('ann', { type: 'buy', thing: tea, count: 2 });
    table.play('ann', { type: 'useItem', item: tea, legamon: 'pet' }, [2, 3]);
    table
      .order({ type: 'make', id: TEA, made: changed(TEA, { price: 500 }) })
      .play('ann', { type: 'sell', thing: tea, count: 1 });
    expect(table.trainer()).toMatchObject({ money: 1000 - 300 + 250, team: [{ hp: 6 }] });
    expect(table.trainer().pack).toEqual({});
  });

  test.each([
    [{ is: 'cure' }, { statuses: [] }],
    [{ is: 'xp', amount: 3 }, { xp: 3 }],
    [{ is: 'bond' }, { bond: 2 }],
  ])('with the use %j does that', (use, after) => {
    const table = desk({ team: [legamon({ id: 'pet', statuses: ['burn', 'poison'], xp: 0, bond: 1 })] });
    table.order({ type: 'make', id: TEA, made: changed(TEA, { use }) }).do((move) => gain(move, 'ann', tea));
    expect(table.play('ann', { type: 'useItem', item: tea, legamon: 'pet' }).trainer().team[0]).toMatchObject(after);
  });

  test('that is only handed to somebody helps their checks and can be given on, but is in no shop', () => {
    const whistle = `curio:${WHISTLE}`;
    const table = desk().do((move) => [gain(move, 'ann', whistle), gain(move, 'ann', tea)]);
    expect(checkFor(table.game.almanac, table.trainer(), 'track').bonuses).toContainEqual({
      why: 'item',
      amount: 1,
      name: 'Tilly’s Tin Whistle',
    });
    expect(table.refusal('bob', { type: 'buy', thing: tea, count: 1 })).not.toBe(null);
    const nothing = { money: 0, thing: null, count: 0, legamon: null };
    table.play('ann', {
      type: 'proposeTrade',
      to: 'bob',
      give: { ...nothing, thing: whistle, count: 1 },
      take: nothing,
    });
    table.play('bob', { type: 'accept', proposal: Object.keys(table.game.proposals)[0] });
    expect(table.trainer('bob').pack).toEqual({ [whistle]: 1 });
  });

  test('is found only once released, and only by a trainer who has none', () => {
    const search = (move) => findCurio(move, 'ann');
    const table = desk().do(search).order({ type: 'release', id: TEA }).order({ type: 'release', id: WHISTLE });
    expect(table.do(search, 1).do(search).trainer().pack).toEqual({ [tea]: 1 });
  });
});

describe('letting loose', () => {
  test('a species brings its move into the almanac, and lives on a route', () => {
    const table = desk().order({ type: 'release', id: MOLE });
    expect(known(table)).toEqual(['Lamp Glare', 'Glowmole']);
    expect(Object.values(table.game.wilds.surveys).flatMap(({ species }) => species)).toContain(MOLE);
    expect(refusalOf(table, { type: 'release', id: MOLE })).toEqual({ code: 'releasedAlready' });
  });

  test('a move’s Manual is sold in the gym towns', () => {
    const { settlements } = desk().order({ type: 'release', id: GLARE }).game.region;
    const towns = Object.values(settlements);
    expect(towns.map(({ manuals }) => manuals.includes(GLARE))).toEqual(towns.map(({ gym }) => gym !== null));
    expect(towns.some(({ gym }) => gym)).toBe(true);
  });

  test('a scene is met by chance and branches, and what it names stays secret until it is come upon', () => {
    const fight = { title: 'Below', text: 'Eyes.', approaches: [sure({ is: 'battle', foe: 'angry', species: MOLE })] };
    const approaches = [sure({ is: 'item', item: tea, count: 1 }, { is: 'next', scene: fight })];
    const table = withAllMade(trail('homesteader', {}, { lore: { ...SMALL_LORE, encounters: {} } }));
    const where = ['plains', 'badlands', 'forest', 'mountains'];
    table.order({ type: 'make', id: DIP, made: changed(DIP, { kind: 'homesteader', where, approaches }) });
    table
      .order({ type: 'release', id: DIP })
      .loose()
      .play('ann', PASS, ...DAY);
    expect([known(table, 'ann'), known(table)]).toEqual([['Miner’s Tea', 'A Dip in the Road'], []]);
    expect(table.play('ann', FIRST).told('met')?.title).toBe('Below');
    expect(known(table)).toEqual(['Miner’s Tea']);
    expect(table.play('ann', FIRST).told('sighted')?.species).toBe(MOLE);
  });
});

describe('a campaign that starts with a pack', () => {
  const start = (referee) => {
    const { state } = ichiPlains.setup(
      DEFAULT_OPTIONS,
      ['ann'],
      { dice: seededDice(1), now: 0 },
      packIn(SINKHOLE).pack,
    );
    const table = new Frontier({ ...state, officials: { host: 'ann', referee } }).loose();
    const [home, { starters }] = Object.entries(state.region.settlements)[0];
    table.play('ann', {
      type: 'create',
      name: '',
      knack: Object.keys(state.almanac.knacks)[0],
      home: Number(home),
      starter: starters[0],
    });
    return table.endMonth();
  };

  test('has its species, items and characters in play, and the rest on the referee’s desk', () => {
    const { game } = start(true);
    expect(known({ game }, null)).toEqual(['Lamp Glare', 'Glowmole', 'Miner’s Tea', 'Tilly’s Tin Whistle']);
    expect(Object.values(game.lore.characters).at(-1).name).toBe('Old Plumb');
    expect(JSON.stringify(game.lore)).not.toContain('A Dip in the Road');
    expect(Object.keys(game.creations)).toHaveLength(NAMES.length);
  });

  test('with no referee has its place and its quest from the second month, once each', () => {
    const { game } = start(false).endMonth();
    expect(Object.values(game.region.ruins).filter(({ name }) => name === 'The Swallow')).toHaveLength(1);
    expect(Object.values(game.calls).filter(({ kind }) => kind === 'quest')).toHaveLength(1);
  });
});
