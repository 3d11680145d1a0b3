// Why not, in words that a player understands.

import type { Almanac, Refusal } from '@monster-trainer/engine/ichi';
import { MOST_CUES } from '@monster-trainer/engine/ichi';
import { thingName, wordMoney } from './terms.ts';

/** These have details, which `wordRefusal` puts into words. */
type Detailed = 'needsMoney' | 'needsThing' | 'needsXp' | 'needs' | 'outOfRange' | 'unsound';

const REFUSALS: Record<Exclude<Refusal['code'], Detailed>, string> = {
  notNow: 'That is not one of your choices now.',
  notPlaying: 'You are no longer in this campaign.',
  gameOver: 'The campaign is over.',
  packFull: 'There is no room in the pack.',
  noAbleLegamon: 'All your legamon have fainted.',

  cannotOrder: 'One of those orders cannot be carried out from where its month would begin.',
  noGym: 'There is no gym here.',
  badgeHeld: 'You hold this gym’s badge already.',
  knowsMove: 'It knows that move already.',
  knownAlready: 'You have researched that already.',
  teamFull: 'The team is full.',
  lastLegamon: 'Every trainer must keep one legamon.',
  nothingToHeal: 'Everyone is fit and well.',
  notTogether: 'You must both be in the same settlement.',
  otherBusy: 'They are busy just now.',
  otherCannotPay: 'They do not have their side of the bargain.',
  duelledAlready: 'You two have battled this month already.',
  proposedAlready: 'You have an offer open with them already.',
  tooManyDesigns: 'There is no room for another design of yours: too many are waiting, or in play.',
  noSeatFree: 'Every seat is taken.',
  boardFull: 'The notice board is full until some of its calls run out.',
  periodOver: 'That month or round has closed already, so nothing was changed.',
  trainerGone: 'That trainer has left the plains, so nothing was changed.',
  nothingToTake: 'They have none to take away.',
  nameUnseen: 'That name has nothing in it that can be seen.',
  trainerNameTaken: 'Another trainer has that name. Choose a different one.',
  noSuchThing: 'That is not there any more.',

  deskFull: 'The desk holds no more. Delete or shorten something first.',
  creationInUse: 'It is in play, or another creation names it, so it cannot be deleted. It can still be corrected.',
  releasedAlready: 'That is loose in the world already.',
  notReleasable: 'A place is put on the map, and a quest on a notice board.',

  notFromHere: 'You cannot set out for that from this settlement.',
  notTravelled: 'You must travel that route first.',
  answeredAlready: 'You have answered that already.',
  rescuedAlready: 'You have rescued them once this year. Another trainer or a ranger must go.',
  hornBlown: 'Once a day is all that the horn is good for.',
  repelActive: 'Your Repel is still working.',
  needsType: 'Needs an able legamon of the right type.',
  nothingLeft: 'There is nothing more to find there.',

  planGone: 'That plan has been withdrawn or settled, so nothing was changed.',
  planPending: 'One is waiting for its ruling already.',
  planRolled: 'The dice have been rolled for that plan already.',
  planNotRolled: 'That plan has not been rolled for yet.',
  tooManyPlans: 'You have had all the plans of your own that this month allows.',
  notThere: 'One of those stakes cannot happen where they are.',
  tooManyCues: `${MOST_CUES} things are waiting to be met already. Take some back first.`,
  cardTaken: 'There is a settlement or a ruin on that card.',
  placedAlready: 'That place is on the map already.',
  postedAlready: 'That quest is on the board already.',
  questTaken: 'Somebody is out on that quest, and only one party can finish it.',
  questOver: 'That quest has been finished.',
  underWay: 'Somebody is out on that quest now.',
  noChange: 'That is how it stands already.',
  notInTown: 'They are out in the wild. Bring them back to town first.',

  actionSpent: 'They have had this month’s major action.',
  partyFull: 'A party has room for four.',
  partyBusy: 'One of the party is in a battle.',
  nobodyJoined: 'Nobody has joined you yet.',
  carrying: 'You cannot leave a friend who is being carried.',

  routeClosed: 'That route is closed for now.',
  ruinSealed: 'That ruin is sealed for now.',
  needsSecrets: 'You have not found enough secrets in the ruins.',
  needsAnswer: 'Only once somebody knows who was here before, and tells.',
  noSwayToBring: 'You have no sway to bring with you.',

  noStamina: 'It has no stamina left.',
  noFocus: 'It has no focus left.',
  poolFull: 'That pool is full.',
  notWild: 'Only with a wild legamon.',
  triedAlready: 'You have had your one try at friendship.',
  noForfeit: 'This foe will not take a forfeit.',
  noRunning: 'There is no running from this battle.',
  fainted: 'It has fainted.',
  asleep: 'It is asleep.',
  trapped: 'The legamon that is out is trapped.',
  usedOnce: 'It is good only once a battle.',
  hadCandy: 'It has had its treat for this month.',
  noEffect: 'That would do it no good.',

  topLevel: 'It is at the top level.',
  cannotEvolve: 'It has no further form.',
};

const TEXT_FIELDS = ['name', 'title', 'text', 'about', 'success', 'failure', 'reason'];

export function wordRefusal(refusal: Refusal, almanac: Almanac): string {
  switch (refusal.code) {
    case 'needsMoney':
      return `Needs ${wordMoney(refusal.money)}.`;
    case 'needsThing':
      return `Needs ${thingName(almanac, refusal.thing)}.`;
    case 'needs':
      return `Needs ${refusal.says}.`;
    case 'unsound':
      return `That cannot be saved: ${refusal.cause}.`;
    case 'needsXp':
      return `Needs ${refusal.xp} XP.`;
    case 'outOfRange':
      if (TEXT_FIELDS.includes(refusal.field)) return 'Something that you wrote is empty or too long.';
      if (refusal.field === 'give') return 'That is more than you have to give.';
      return ['take', 'count', 'amount', 'dice'].includes(refusal.field)
        ? 'That is too many, or too few.'
        : REFUSALS.notNow;
    default:
      return REFUSALS[refusal.code];
  }
}
