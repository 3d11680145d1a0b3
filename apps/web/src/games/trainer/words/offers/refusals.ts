// Why the rules of Monster Trainer say no.
import type { Refusal } from '@monster-trainer/engine/trainer';

const REFUSALS: Record<Exclude<Refusal['code'], 'needsCoins' | 'needsMarks' | 'outOfRange'>, string> = {
  gameOver: 'The game is over.',
  notPlaying: 'You are no longer in this game.',
  notYourTurn: 'It is not your move.',
  notNow: 'That is not one of your choices now.',
  inBattle: 'Not during a battle.',
  needsCity: 'Only in a city.',
  needsWilderness: 'Only in the wilderness.',
  needsAbleMonster: 'All your Monsters have fainted.',
  holdsPennant: 'You hold this city’s pennant already.',
  awaitsTitle: 'Only the title match can raise your Rank now.',
  needsTeam: 'Each leg takes a different Monster, and you have too few. Catch one, or trade.',
  needsFreshMonster: 'It takes an able Monster that has not won a leg yet.',
  duelCalledOff: 'Your duel this round was called off.',
  outOfReach: 'More steps away than your Urban dice.',
  cannotDefend: 'They have no Monster able to fight.',
  hasDefended: 'They have a truce, after defending a duel.',
  fainted: 'It has fainted.',
  topSkill: 'That skill can go no higher.',
  fullyTame: 'It is fully tame.',
  noSpecialAttack: 'Its Special is not an attack.',
  cannotGoWild: 'Only an Attack, an Outflank or a Special can go wild.',
  wildOnly: 'Only wild Monsters can be caught.',
  notCaught: 'A ranch buys only Monsters that you caught.',
  lastMonster: 'A Trainer must keep one Monster.',
  inTitleMatch: 'Not during a title match.',
  nothingToSpend: 'Choose at least one die.',
  teamFull: 'That team has no room for another Monster.',
  offerStale: 'That offer no longer stands.',
  activeMonster: 'It is the Active Monster of a turn under way.',
  lastRoundCalled: 'The last round has been called already.',
  otherRound: 'A new round began first, so the last round was not called.',
  noSeatFree: 'Every seat is taken.',
};

export function wordRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'needsCoins':
      return `Needs ${refusal.cost} ${refusal.cost === 1 ? 'coin' : 'coins'}.`;
    case 'needsMarks':
      return `Needs ${refusal.cost} ${refusal.cost === 1 ? 'mark' : 'marks'}.`;
    case 'outOfRange':
      if (refusal.field.endsWith('Lore'))
        return 'One of your descriptions is too long. Change your design to shorten it.';
      return refusal.field === 'name' ? 'That name is empty or too long.' : 'That is not one of your choices now.';
    default:
      return REFUSALS[refusal.code];
  }
}
