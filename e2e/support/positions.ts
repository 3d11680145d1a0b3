// Positions of Ichi Plains that between them open every kind of command, and a use for every item. Ann is to act.
import { ITEM_IDS, NOTHING, PACK_SLOTS } from '@monster-trainer/engine/ichi';
import {
  DUSTWELL,
  feuding,
  folkFrontier,
  frontier,
  legamon,
  MILLBROOK,
  SMALL_WILDS,
} from '@monster-trainer/engine/ichi/testing';
import { skirmish } from '../../packages/engine/src/ichi/battle/testing/skirmish.ts';
import {
  DAY,
  KIT,
  meeting,
  PASS,
  SUPPER,
  sure,
  trail,
} from '../../packages/engine/src/ichi/expedition/trail.fixture.ts';
import { stance } from '../../packages/engine/src/ichi/story/story.fixture.ts';

const PACKS = Array.from({ length: ITEM_IDS.length / PACK_SLOTS }, (_, at) =>
  Object.fromEntries(ITEM_IDS.slice(at * PACK_SLOTS, (at + 1) * PACK_SLOTS).map((item) => [item, 1])),
);
const TOOLS = { ...KIT, matches: 6, airHorn: 1, repel: 1, weedkiller: 1 };
const AILING = { hp: 1, statuses: ['burn', 'poison', 'drain'] };
const DESIGN = { kind: 'item', name: 'Lasso', about: 'A loop.', tag: 'track', success: '', failure: '' };
const NOTICE = { place: DUSTWELL, until: 3, answered: [], only: null };

const veteran = () =>
  frontier(
    {
      ann: {
        money: 5000,
        injuries: 1,
        pack: { 'manual:ember': 1, kebble: 2 },
        stored: { rope: 1 },
        team: [legamon({ xp: 3, held: 'fang' }), legamon({ id: 'second', species: 'cinder' })],
        boarded: [legamon({ id: 'third', species: 'minnow' })],
        knows: { routes: { lane: { ...SMALL_WILDS.surveys.lane, researched: false, travelled: true } } },
      },
      bob: {},
    },
    {
      calls: {
        wolf: { ...NOTICE, kind: 'threat', species: 'sprout', title: '', text: '', scene: 'prowler', tags: ['run'] },
      },
      beacons: { flare: { seat: null, name: 'Old Tom', place: MILLBROOK, until: 3 } },
    },
  );

const stuck = () => frontier({ ann: { plight: { cause: 'pit', route: 'lane', ruin: null, beacon: null } }, bob: {} });
const atCamp = () => trail('quiet', { pack: TOOLS }).play('ann', PASS, ...DAY);
const courted = () => feuding({ ann: { money: 20_000 } });
const backing = () => courted().play('ann', stance('safe'));
const withPacks = (name, make) => PACKS.map((pack, at) => [`${name}, with pack ${at + 1}`, () => make(pack)]);

export const POSITIONS = [
  ['making a trainer', () => frontier({ ann: null })],
  ['in town', veteran],
  ['called on', () => folkFrontier({ caller: true, rivals: true }, undefined, { month: 3 })],
  ['in a feud, with the magnates waiting', courted],
  [
    'in a feud, with a side and a railway',
    () => backing().play('ann', { type: 'give', work: 'railway:lane', amount: 12_000 }),
  ],
  ['done for the month', () => veteran().play('ann', { type: 'endMonth' })],
  ...withPacks('in town', (pack) =>
    frontier({
      ann: { money: 0, pack, team: [legamon({ ...AILING, moves: ['tackle', 'ember', 'splash', 'lash', 'roar'] })] },
    }),
  ),
  [
    'asked for a trade and a verdict',
    () =>
      frontier({ ann: {}, bob: {} })
        .play('bob', { type: 'proposeTrade', to: 'ann', give: { ...NOTHING, money: 5 }, take: NOTHING })
        .play('bob', { type: 'design', ...DESIGN }),
  ],
  ['at an obstacle', () => meeting({ plant: true }, { pack: TOOLS })],
  ['at a check that help would raise', () => meeting({ approaches: [{ ...sure(), check: 'track' }] }, { pack: KIT })],
  ['stalking a threat', () => veteran().loose().play('ann', { type: 'answerCall', call: 'wolf' })],
  [
    'in sight of a calm legamon',
    () =>
      trail('wild', {}, { rulings: { angryOneIn: 1000 } })
        .loose()
        .play('ann', PASS),
  ],
  ['at camp', atCamp],
  ['breaking camp', () => atCamp().play('ann', SUPPER)],
  ['stuck', stuck],
  ['waiting for rescue', () => stuck().play('ann', { type: 'sendBeacon' })],
  ['in battle', () => skirmish({ mine: [{ stamina: 3, focus: 1, moves: ['tackle', 'lullaby', 'downpour'] }, {}] })],
  ...withPacks('in a wild battle', (pack) => skirmish({ kind: 'calm', mine: AILING, ann: { pack } })),
  ['asleep in battle', () => skirmish({ mine: { statuses: ['sleep'] }, ann: { pack: { airHorn: 1 } } })],
  ['after a faint', () => skirmish({ mine: [{ hp: 0 }, {}, { species: 'cinder' }], replacing: true })],
  ['in a duel, having chosen', () => skirmish({ kind: 'duel' }).take({ type: 'strike', dice: 1, pull: false })],
];

export const refereed = () =>
  frontier({ ann: {} }, { officials: { host: null, referee: true } }).play('ann', { type: 'design', ...DESIGN });
