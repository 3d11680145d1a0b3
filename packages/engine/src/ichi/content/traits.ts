// The traits: one for each line of legamon.
import type { Type } from './almanac.ts';
import { does, type MoveEffect, type Trait, type Trigger } from './effects.ts';

const { first, pierce, weather, payoff, raise, lower, sap, regain, heal, sting, inflict, trap } = does;

const trait = (name: string, when: Trigger, effect: MoveEffect): Trait => ({ name, when, effect });

export const TRAITS = {
  hotToHandle: trait('Hot to Handle', 'struck', inflict('burn')),
  nightNurse: trait('Night Nurse', 'round', heal(1)),
  burrs: trait('Burrs', 'struck', sting(2)),
  digsIn: trait('Digs In', 'struck', raise('defence', 1)),
  earlyBird: trait('Early Bird', 'attacking', payoff('fresh', 2)),
  kicksUpDust: trait('Kicks Up Dust', 'entering', weather),
  tinHide: trait('Tin Hide', 'entering', raise('defence', 2)),
  secondWind: trait('Second Wind', 'blasted', regain('stamina', 2)),
  bestOfThree: trait('Best of Three', 'attacking', payoff('desperate', 3)),
  unblinking: trait('Unblinking', 'entering', lower('attack', 1)),
  lightFingers: trait('Light Fingers', 'entering', sap('stamina', 2)),
  hoarder: trait('Hoarder', 'knockout', raise('attack', 3)),
  slowAndSure: trait('Slow and Sure', 'attacking', payoff('slower', 2)),
  rubsItIn: trait('Rubs It In', 'attacking', payoff('status', 2)),
  bringsRain: trait('Brings Rain', 'entering', weather),
  townCrier: trait('Town Crier', 'entering', lower('defence', 1)),
  onePoint: trait('One Point', 'struck', inflict('poison')),
  homeRemedy: trait('Home Remedy', 'leaving', heal(6)),
  grandEntrance: trait('Grand Entrance', 'entering', sting(2)),
  soreHead: trait('Sore Head', 'struck', raise('attack', 2)),
  circling: trait('Circling', 'attacking', payoff('weakened', 3)),
  slippery: trait('Slippery', 'struck', sap('stamina', 1)),
  simmering: trait('Simmering', 'round', raise('attack', 1)),
  havingIdeas: trait('Having Ideas', 'struck', regain('focus', 2)),
  lodestone: trait('Lodestone', 'entering', trap),
  hereAndGone: trait('Here and Gone', 'attacking', first),
  mileOff: trait('A Mile Off', 'blasted', raise('defence', 2)),
  crossAboutIt: trait('Cross About It', 'entering', raise('attack', 2)),
  fromBelow: trait('From Below', 'attacking', pierce),
  headOfSteam: trait('Head of Steam', 'blasted', raise('attack', 2)),
  keepsTheCoins: trait('Keeps the Coins', 'knockout', heal(8)),
} satisfies Record<string, Trait>;

/** For a pack's line that names none: the trait of the starter of its first type. */
export const TRAIT_OF_TYPE: Record<Type, Trait> = {
  fire: TRAITS.hotToHandle,
  light: TRAITS.nightNurse,
  grass: TRAITS.burrs,
  water: TRAITS.digsIn,
  electric: TRAITS.earlyBird,
  ground: TRAITS.kicksUpDust,
  metal: TRAITS.tinHide,
  wind: TRAITS.secondWind,
  combat: TRAITS.bestOfThree,
  mind: TRAITS.unblinking,
  dark: TRAITS.lightFingers,
  dragon: TRAITS.hoarder,
  normal: TRAITS.slowAndSure,
  toxin: TRAITS.rubsItIn,
};
