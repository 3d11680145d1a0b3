// What moves, traits and leaders' plans do, in few words. Every number is the rule's own.
import {
  answerTo,
  type Condition,
  type LegamonMove,
  type MoveEffect,
  type PlanId,
  planOf,
  RULINGS,
  type Rulings,
  type Trait,
  type Trigger,
  type Type,
  type Workings,
} from '@monster-trainer/engine/ichi';
import { capital } from '../../../ui/text.ts';

const WHEN: Record<Exclude<Condition, 'weather'>, string> = {
  status: 'on a foe with a status',
  fresh: 'on its first turn out',
  desperate: 'at half hp or less',
  weakened: 'on a foe at half hp or less',
  slower: 'when it is the slower',
};

/** `type` is that of any weather that the effect names. */
export function wordEffect(effect: MoveEffect, type: Type | null, rulings: Rulings = RULINGS): string {
  const weather = type ? `${capital(type)} weather` : 'its own weather';
  switch (effect.is) {
    case 'first':
      return 'goes first';
    case 'last':
      return 'goes last';
    case 'pierce':
      return 'pierces guard and defence';
    case 'twice':
      return 'hits again with a free die';
    case 'leech':
      return 'heals half the damage';
    case 'windUp':
      return 'winds up a round, then deals double';
    case 'retreat':
      return 'may then switch for free';
    case 'once':
      return 'once a battle';
    case 'payoff':
      return `+${effect.amount} ${effect.when === 'weather' ? `in ${weather}` : WHEN[effect.when]}`;
    case 'raise':
      return `+${effect.amount} own ${effect.stat}`;
    case 'lower':
      return `−${effect.amount} foe’s ${effect.stat}`;
    case 'expose':
      return `−${effect.amount} own ${effect.stat}`;
    case 'sap':
      return `drains ${effect.amount} ${effect.pool}`;
    case 'regain':
      return `regains ${effect.amount} ${effect.pool}`;
    case 'heal':
      return `heals ${effect.amount} hp`;
    case 'recoil':
      return `costs ${effect.amount} hp`;
    case 'sting':
      return `the foe loses ${effect.amount} hp`;
    case 'inflict':
      return `inflicts ${capital(effect.status)}`;
    case 'trap':
      return `traps: ${rulings.trapDamage} hp for ${rulings.trapRounds} rounds`;
    case 'weather':
      return `brings ${weather} (+${rulings.weatherBonus})`;
  }
}

/** "Goes first; −1 foe's attack". A trait or a plan that hastens a slow move only cancels its slowness. */
export function wordEffects(effects: MoveEffect[], type: Type, rulings?: Rulings): string {
  const paces = ['first', 'last'];
  const cancel = paces.every((pace) => effects.some(({ is }) => is === pace));
  const felt = effects.filter(({ is }) => !cancel || !paces.includes(is));
  return capital(felt.map((effect) => wordEffect(effect, type, rulings)).join('; '));
}

/** "physical +2", or "status". */
export const wordPower = ({ kind, power }: Workings): string =>
  power === 0 ? kind : `${kind} ${power < 0 ? `−${-power}` : `+${power}`}`;

const TRIGGERS: Record<Trigger, string> = {
  attacking: 'Every damaging move',
  entering: 'On coming out',
  struck: 'After a physical hit on it',
  blasted: 'After a special hit on it',
  knockout: 'When it faints a foe',
  round: 'Each round',
  leaving: 'When called back',
};

/** "After a physical hit on it: inflicts Burn." */
export const wordTrait = ({ when, effect }: Omit<Trait, 'name'>, type: Type | null, rulings?: Rulings): string =>
  `${TRIGGERS[when]}: ${wordEffect(effect, when === 'attacking' ? null : type, rulings)}.`;

export const PLAN_WORDS: Record<PlanId, { name: string; about: string; answer: string }> = {
  homeWeather: {
    name: 'Home Weather',
    about: 'Fights under a sky of their own making.',
    answer: 'Change the weather, or send out what resists the type.',
  },
  wall: {
    name: 'The Wall',
    about: 'Digs in, and lets you wear yourself out.',
    answer: 'Pierce it, lower it, or let a Burn or a trap do the work.',
  },
  quickDraw: {
    name: 'Quick Draw',
    about: 'Always shoots first.',
    answer: 'Keep your dice and Clash, or go first yourself.',
  },
  nettles: {
    name: 'Nettles',
    about: 'Makes you sorry for every touch.',
    answer: 'Keep your distance, with special moves.',
  },
  bigSwing: {
    name: 'The Big Swing',
    about: 'Winds up, and bets all on one blow.',
    answer: 'Clash with three dice, put it to sleep, or switch to what can take it.',
  },
  slowBurn: {
    name: 'Slow Burn',
    about: 'Starts gently, and gets worse by the round.',
    answer: 'Hit with all that you have, or lower its attack.',
  },
  ambush: {
    name: 'Ambush',
    about: 'Is waiting for those who bring the obvious type.',
    answer: 'Lead with something that the surprise does not hurt.',
  },
};

const HITS_HARD = 'hits hard, before the foe has grown';

const REASONS: Record<PlanId, Partial<Record<MoveEffect['is'] | 'kind', string>>> = {
  homeWeather: { weather: 'changes the weather' },
  wall: {
    pierce: 'ignores the raised defence',
    lower: 'lowers the defence again',
    trap: 'traps, which no defence stops',
    inflict: 'burns, which no defence stops',
  },
  quickDraw: {
    first: 'goes first too',
    last: 'loses nothing by going last',
    sap: 'drains the dice that the foe shoots with',
  },
  nettles: { kind: 'is special, so is never stung' },
  bigSwing: {
    inflict: 'brings Sleep, which stops a wind-up',
    retreat: 'lets you switch before the blow',
    twice: 'hits twice while the foe winds up',
  },
  slowBurn: { lower: 'lowers the attack again', recoil: HITS_HARD, expose: HITS_HARD, once: HITS_HARD },
  ambush: { first: 'strikes before the surprise', retreat: 'lets you switch away from the surprise' },
};

/** Why a move helps against the plan of a leader of this type, to follow the move's name. Null if it does not. */
export function wordAnswer(plan: PlanId, type: Type, move: LegamonMove): string | null {
  const answer = answerTo(plan, move);
  // It would only bring the leader's own weather.
  if (answer === null || (answer === 'weather' && move.type === type)) return null;
  return REASONS[plan][answer] ?? null;
}

/** What a plan gives the whole team, apart from any move that it teaches. */
export const wordPlanTraits = (plan: PlanId, type: Type | null, rulings: Rulings): string[] =>
  planOf(plan).traits.map((trait) => wordTrait(trait, type, rulings));
