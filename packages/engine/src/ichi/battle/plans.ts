// The plans that leaders fight by. Which leader has which is hidden until it is researched, heard of or faced.
import { draw, type Roller } from '../../core/dice.ts';
import { type Almanac, entryOf, type LegamonMove, type MoveId, TYPES, type Type } from '../content/almanac.ts';
import { does, hasEffect, type MoveEffect, type Trait } from '../content/effects.ts';
import { type Legamon, leadOf } from '../legamon.ts';

export interface Plan {
  /** What the whole team has, beside its own traits. */
  traits: Omit<Trait, 'name'>[];
  /** The move that the whole team is taught: a wind-up, or one that catches out those who come with the obvious type. */
  teaches: 'windUp' | 'ambush' | null;
  /** The moves that do well against it: those of a kind, or with one of these effects. */
  answers: { kind?: LegamonMove['kind']; effects: Partial<MoveEffect>[] };
}

export const PLANS = {
  homeWeather: {
    traits: [
      { when: 'entering', effect: does.weather },
      { when: 'attacking', effect: does.payoff('weather', 1) },
    ],
    teaches: null,
    answers: { effects: [{ is: 'weather' }] },
  },
  wall: {
    traits: [{ when: 'entering', effect: does.raise('defence', 2) }],
    teaches: null,
    answers: { effects: [{ is: 'pierce' }, { is: 'lower', stat: 'defence' }, { is: 'trap' }, does.inflict('burn')] },
  },
  quickDraw: {
    traits: [{ when: 'attacking', effect: does.first }],
    teaches: null,
    answers: { effects: [{ is: 'first' }, { is: 'last' }, { is: 'sap' }] },
  },
  nettles: {
    traits: [{ when: 'struck', effect: does.sting(3) }],
    teaches: null,
    answers: { kind: 'special', effects: [] },
  },
  bigSwing: {
    traits: [{ when: 'entering', effect: does.raise('defence', 1) }],
    teaches: 'windUp',
    answers: { effects: [does.inflict('sleep'), { is: 'retreat' }, { is: 'twice' }] },
  },
  slowBurn: {
    traits: [{ when: 'round', effect: does.raise('attack', 2) }],
    teaches: null,
    answers: { effects: [{ is: 'lower', stat: 'attack' }, { is: 'recoil' }, { is: 'expose' }, { is: 'once' }] },
  },
  ambush: {
    traits: [],
    teaches: 'ambush',
    answers: { effects: [{ is: 'first' }, { is: 'retreat' }] },
  },
} satisfies Record<string, Plan>;

export type PlanId = keyof typeof PLANS;
export const PLAN_IDS = Object.keys(PLANS) as PlanId[];

export const planOf = (id: PlanId): Plan => PLANS[id];

/** No two of a region's leaders share one, while there are enough to go round. */
export function dealPlans(places: string[], roller: Roller): Record<number, PlanId> {
  const plans = draw(roller, PLAN_IDS);
  return Object.fromEntries(places.map((place, index) => [place, plans[index % plans.length] ?? 'wall']));
}

/** The plans of the leaders whose teams a trainer knows. */
export const plansKnown = (plans: Record<number, PlanId>, teams: Record<number, unknown>): Record<number, PlanId> =>
  Object.fromEntries(Object.entries(plans).filter(([place]) => place in teams));

const isLike = (effect: MoveEffect, pattern: Partial<MoveEffect>): boolean =>
  Object.entries(pattern).every(([key, value]) => Reflect.get(effect, key) === value);

/** What makes a move do well against a plan, if anything: one of its effects, or else its kind. */
export function answerTo(id: PlanId, { kind, effects }: LegamonMove): MoveEffect['is'] | 'kind' | null {
  const { answers } = planOf(id);
  const effect = effects.find((one) => answers.effects.some((each) => isLike(one, each)));
  return effect?.is ?? (kind === answers.kind ? 'kind' : null);
}

export const answersPlan = (id: PlanId, move: LegamonMove): boolean => answerTo(id, move) !== null;

/** The type that is effective against the most of those that are effective against this one. */
function ambushType({ chart }: Almanac, own: Type): Type {
  const counters = TYPES.filter((type) => chart[type].effective.includes(own));
  const caught = (type: Type) => chart[type].effective.filter((each) => counters.includes(each)).length;
  return TYPES.reduce((best, type) => (caught(type) > caught(best) ? type : best));
}

/** The move that a plan teaches a team of a type. */
export function moveTaught(almanac: Almanac, id: PlanId, own: Type): MoveId | null {
  const { teaches } = planOf(id);
  if (!teaches) return null;
  const wanted = teaches === 'ambush' ? ambushType(almanac, own) : null;
  const fitting = Object.entries(almanac.moves).filter(([, { kind, type, effects }]) =>
    wanted ? type === wanted && kind !== 'status' && !hasEffect(effects, 'windUp') : hasEffect(effects, 'windUp'),
  );
  return (fitting.find(([, { type }]) => type === own) ?? fitting[0])?.[0] ?? null;
}

/** Teaches a team its plan's move. With no type given, the team goes by that of its first legamon. */
export function drill(almanac: Almanac, id: PlanId, team: Legamon[], type?: Type): void {
  const own = type ?? entryOf(almanac.species, leadOf(team).species).types[0] ?? 'normal';
  const taught = moveTaught(almanac, id, own);
  if (!taught) return;
  for (const legamon of team) legamon.moves = [taught, ...legamon.moves.filter((move) => move !== taught)];
}
