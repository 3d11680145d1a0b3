// Positions of Ichi Plains that between them open every kind of command, and a use for every item. Ann is to act.

import { ITEM_IDS, NOTHING, PACK_SLOTS, planKey } from '@monster-trainer/engine/ichi';
import {
  DUSTWELL,
  feuding,
  folkFrontier,
  frontier,
  legamon,
  MILLBROOK,
  SMALL_LORE,
  SMALL_WILDS,
} from '@monster-trainer/engine/ichi/testing';
import { skirmish } from '../../packages/engine/src/ichi/battle/testing/skirmish.ts';
import {
  DAY,
  FIRST,
  KIT,
  meeting,
  PASS,
  SUPPER,
  sure,
  trail,
} from '../../packages/engine/src/ichi/expedition/trail.fixture.ts';
import { friends, gathered, out, TOGETHER } from '../../packages/engine/src/ichi/party/party.fixture.ts';
import { CREATIONS } from '../../packages/engine/src/ichi/staging/staging.fixture.ts';
import { stance } from '../../packages/engine/src/ichi/story/story.fixture.ts';

const PACKS = Array.from({ length: ITEM_IDS.length / PACK_SLOTS }, (_, at) =>
  Object.fromEntries(ITEM_IDS.slice(at * PACK_SLOTS, (at + 1) * PACK_SLOTS).map((item) => [item, 1])),
);
const TOOLS = { ...KIT, matches: 6, airHorn: 1, repel: 1, weedkiller: 1 };
const AILING = { hp: 1, statuses: ['burn', 'poison', 'drain'] };
const DESIGN = { kind: 'item', name: 'Lasso', about: 'A loop.', tag: 'track', success: '', failure: '' };
const PIT = { cause: 'pit', route: 'lane', ruin: null, beacon: null };
const NOTICE = { place: DUSTWELL, until: 3, answered: [], only: null };

const REFEREED = { officials: { host: null, referee: true } };
const PLAN = { type: 'proposePlan', at: 'minor', which: '', text: 'I sell snake oil.' };
const SENT = { type: 'send', what: 'pup', level: null, angry: false, seat: 'ann', trail: false };

/** Neither has an action left but the one that the plan is for. */
const planned = (seat, changes) => {
  const took = { major: true, minor: false };
  return frontier({ ann: { took }, bob: { took } }, changes).play(seat, PLAN);
};
const rolled = (seat, judge) =>
  planned(seat).play(judge, { type: 'judgePlan', plan: `${seat}-1`, tag: 'charm', favour: 0, listed: 0 }, 1);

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

const stuck = () => frontier({ ann: { plight: PIT }, bob: {} });
const atCamp = () => trail('quiet', { pack: TOOLS }).play('ann', PASS, ...DAY);
/** Ann plays alone, so a plan of hers needs a referee. The small lore has one plea, and a twin of it is no new screen. */
function courted() {
  const table = feuding({ ann: { money: 20_000 } });
  const calls = Object.fromEntries(Object.entries(table.game.calls).slice(0, 1));
  return Object.assign(table, { game: { ...table.game, ...REFEREED, calls } });
}
const backing = () => courted().play('ann', stance('safe'));
const pair = (changes) => friends('hazard', { ann: {}, bob: {} }, changes);
const PITFALL = { ...SMALL_LORE.encounters.cliff, approaches: [sure({ is: 'pit' })] };
const fallen = (seat) => out(pair({ lore: { ...SMALL_LORE, encounters: { cliff: PITFALL } } }), PASS).play(seat, FIRST);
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
  ['in town, with a plan waiting', () => planned('ann')],
  ['in town, with a plan rolled for', () => rolled('ann', 'bob')],
  ['in town, with a plan to judge', () => planned('bob')],
  ['in town, with a plan to tell', () => rolled('bob', 'ann')],
  ['in town, with a plan and something sent', () => planned('ann').order(SENT)],
  ['in town, with an invitation', () => pair().play('bob', { type: 'invite', to: 'ann', plan: planKey(PASS) })],
  ['in town, with a party gathered', () => gathered(pair(), PASS)],
  ['on the trail together, with a friend to carry', () => fallen('bob')],
  ['carried by a friend', () => fallen('ann')],
  [
    'on the trail together, with a friend in battle',
    () =>
      gathered(friends('wild', { ann: {}, bob: {} }, { rulings: { angryOneIn: 1000 } }), PASS)
        .play('bob', TOGETHER)
        .play('bob', { type: 'engage' }),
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

const RULING = { type: 'rulePlan', tag: null, without: [], factors: [], listed: 0, gains: [], risks: [] };
const made = (id) => frontier({ ann: {} }, { ...REFEREED, creations: { [id]: CREATIONS[id] } });
const ofTypes = (...types) => types.map((type) => ({ type }));

/** Desks that between them open every order but the workshop's, each with the parts of those that it must send. */
export const DESKS = [
  [
    () =>
      frontier({ ann: {} }, REFEREED)
        .play('ann', { type: 'design', ...DESIGN })
        .order(SENT),
    [
      ...ofTypes(
        'closeMonth',
        'endCampaign',
        'setDeadline',
        'postNews',
        'postCall',
        'send',
        'leave',
        'takeBack',
        'setRight',
      ),
      ...['rank', 'money', 'xp', 'item'].map((is) => ({ type: 'grant', grant: { is } })),
      ...[true, false].map((approve) => ({ type: 'judge', approve })),
    ],
  ],
  [() => planned('ann', REFEREED), ofTypes('rulePlan', 'returnPlan')],
  [() => planned('ann', REFEREED).order({ ...RULING, plan: 'ann-1' }), ofTypes('narratePlan')],
  [() => frontier({ ann: { plight: PIT }, bob: {} }, REFEREED).play('ann', { type: 'giveUp' }), ofTypes('writeHome')],
  [() => made('made-mine'), ofTypes('putOnMap')],
  [() => made('made-child'), ofTypes('postQuest')],
  [() => frontier({ ann: {} }, { phase: 'crowned' }), ofTypes('carryOn')],
];
