// Trainers that fit what a viewer sees of them.
import type { Battle, Side } from './battle/battle.ts';
import type { Trainer } from './campaign.ts';
import { entryOf, STATS } from './content/almanac.ts';
import type { Expedition, ExpeditionView, Goal } from './expedition/expedition.ts';
import { stock } from './inventory.ts';
import { type Legamon, maxHp } from './legamon.ts';
import { newTrainer } from './month/create.ts';
import { copyOf } from './move.ts';
import type { Companion, OwnTrainer, PrivateView, Profile, PublicView } from './view-types.ts';

const LIKELY_LENGTH = 4;

/** Well, and with its levels spread evenly over its pools. */
export function imagineLegamon(
  { almanac }: Pick<PublicView, 'almanac'>,
  seen: Partial<Companion> & Pick<Companion, 'id' | 'species' | 'level'>,
): Legamon {
  const species = entryOf(almanac.species, seen.species);
  const stats = { ...species.stats };
  for (const [turn, stat] of STATS.entries()) stats[stat] += Math.floor((seen.level + 1 - turn) / STATS.length);
  const losses = { hd: 0, stamina: 0, fd: 0 };
  return {
    name: species.name,
    bond: 1,
    bracelet: false,
    ...seen,
    xp: 0,
    stats,
    hp: maxHp({ stats, losses }),
    stamina: stats.stamina,
    focus: stats.fd,
    moves: [species.move],
    held: null,
    statuses: [],
    faints: 0,
    losses,
    forgotten: [],
    struggling: false,
    winded: false,
  };
}

function imagineExpedition({ region }: PublicView, journey: ExpeditionView): Expedition {
  const { goal, leg, length, progress } = journey;
  const meeting = leg.at === 'meeting' ? leg.meeting : null;
  const approaches = meeting?.prospects.map(({ label, needs, check }) => ({
    label,
    ...(needs && { needs }),
    ...(check && { check: check.tag }),
    success: { text: '', effects: [] },
    failure: { text: '', effects: [] },
  }));
  const anyRoute = goal.kind === 'ruin' ? null : (Object.keys(region.routes)[0] ?? null);
  const hidden = {
    length: length ?? Math.max(LIKELY_LENGTH, progress + 1),
    scene: meeting && approaches ? { id: 'imagined', title: meeting.title, text: meeting.text, approaches } : null,
    route: 'route' in goal ? goal.route : anyRoute,
    pace: 1,
    delays: 0,
    resume: null,
    achieved: false,
    metRare: false,
  };
  return { ...journey, hidden };
}

export const imagineSelf = (open: PublicView, trainer: OwnTrainer): Trainer => ({
  ...trainer,
  expedition: trainer.expedition && imagineExpedition(open, trainer.expedition),
});

function goalOf(open: PublicView, { doing, place, team, ...profile }: Profile): Goal | null {
  const route = profile.route ?? '';
  switch (doing) {
    case 'travel': {
      const { from, to } = entryOf(open.region.routes, route);
      return { kind: doing, route, to: from === place ? to : from };
    }
    case 'track':
      return { kind: doing, route, species: team[0]?.species ?? '', parted: null };
    case 'ruin':
      return { kind: doing, ruin: profile.ruin ?? place };
    case 'rescue':
      return { kind: doing, beacon: Object.keys(open.beacons)[0] ?? '' };
    case 'call':
      return { kind: doing, call: Object.keys(open.calls)[0] ?? '' };
    default:
      return null;
  }
}

const SETTING_OUT = {
  scenery: 'plains',
  day: 1,
  progress: 0,
  length: null,
  returning: false,
  weather: 'clear',
  repel: false,
  horned: false,
  leg: { at: 'crossroads' },
} as const;

/** It owns nothing but what it has offered the viewer, and seems able to pay. */
export function imagineOther(open: PublicView, profile: Profile, own: PrivateView | null): Trainer {
  const { seat, name, knack, home, place, rank, badges, took, done, route, ruin } = profile;
  const goal = goalOf(open, profile);
  const sent = Object.entries(open.beacons).find(([, beacon]) => beacon.seat === seat);
  const trainer: Trainer = {
    ...newTrainer(seat, knack, home),
    ...{ name, place, rank, badges, took, done },
    team: profile.team.map((companion) => imagineLegamon(open, companion)),
    legamonicon: Object.keys(open.almanac.species).slice(0, profile.entries),
    duelled: own?.trainer?.duelled.includes(seat) ? [own.trainer.seat] : [],
    expedition: goal && imagineExpedition(open, { ...SETTING_OUT, goal }),
    plight: profile.doing === 'stuck' ? { cause: 'fainted', route, ruin, beacon: sent?.[0] ?? null } : null,
  };
  for (const proposal of Object.values(own?.proposals ?? {})) {
    if (proposal.kind !== 'trade' || proposal.from !== seat || proposal.fault?.code === 'otherCannotPay') continue;
    trainer.money = proposal.give.money;
    if (proposal.give.thing) stock(trainer.stored, proposal.give.thing, proposal.give.count);
  }
  return trainer;
}

/** Just begun, against a team like the challenger's own. */
export function imagineGymBattle({ seat, team }: Trainer): Battle {
  const side: Side = { seat, name: '', look: 0, team, active: 0, guard: 'evade', auto: false, syrums: {} };
  const mirrored = team.map((legamon) => ({ ...legamon, id: `gym-${legamon.id}` }));
  return {
    id: `gym-${seat}`,
    kind: 'gym',
    scenery: 'gym',
    home: copyOf(side),
    away: copyOf({ ...side, seat: null, team: mirrored }),
    round: 1,
    first: 'home',
    next: 'home',
    replacing: null,
    field: null,
    runs: 0,
    befriendTried: false,
    repel: false,
    earning: ['home'],
    due: null,
    result: null,
  };
}
