// Why not, in words that a player understands.
import { ApiError, type Ending } from '@monster-trainer/client';
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import { type Refusal as AnyRefusal, CODE_LENGTH, type TypedCode } from '@monster-trainer/protocol';

type Refusal = AnyRefusal<MonsterTrainer>;
type Detailed = 'needsCoins' | 'needsMarks' | 'outOfRange' | 'badRequest' | 'tooLong';

const REFUSALS: Record<Exclude<Refusal['code'], Detailed>, string> = {
  gameOver: 'The game is over.',
  notPlaying: 'You are no longer in this game.',
  notYourTurn: 'It is not your move.',
  notNow: 'That is not one of your choices now.',
  inBattle: 'Not during a battle.',
  needsCity: 'Only in a city.',
  needsWilderness: 'Only in the wilderness.',
  needsAbleMonster: 'All your Monsters have fainted.',
  holdsPennant: 'You hold this city’s pennant already.',
  nobodyToDuel: 'Nobody can be duelled this round.',
  outOfReach: 'Too far away.',
  cannotDefend: 'They have no Monster able to fight.',
  hasDefended: 'They have defended a duel this round.',
  fainted: 'It has fainted.',
  topSkill: 'That skill can go no higher.',
  fullyTame: 'It is fully tame.',
  noSpecialAttack: 'Its Special is not an attack.',
  specialUsed: 'Only once a battle.',
  hasAdvantage: 'You have the Advantage already.',
  wildOnly: 'Only wild Monsters can be caught.',
  notCaught: 'A ranch buys only Monsters that you caught.',
  lastMonster: 'You must keep one Monster.',
  activeMonster: 'It is your Active Monster this turn.',
  lastRoundCalled: 'The last round has been called already.',
  noSeatFree: 'Every seat is taken.',
  tooFast: 'That was too fast. Wait a few seconds.',
  hostOnly: 'Only the host can do that.',
  notSeated: 'Only players can do that.',
  alreadySeated: 'One person can hold only one seat.',
  tableFull: 'Every seat is taken.',
  locked: 'The host has locked this game.',
  lateJoinOff: 'The game has begun, and the host is not letting latecomers in.',
  nameTaken: 'Somebody here has that name. Choose another.',
  nameMissing: 'Type a name first.',
  counterTaken: 'Somebody has that counter.',
  lobbyOnly: 'That can be done only before the game starts.',
  notStarted: 'The game has not started yet.',
  notOver: 'The game is not over yet.',
  nobodySeated: 'The game needs at least one player.',
  paused: 'The game is paused.',
  stale: 'The game had moved on. Have another look.',
  noSuchSeat: 'That seat is no longer in the game.',
  noSuchPerson: 'They are not here any more.',
  stillHere: 'That player is still here.',
  notYourself: 'You cannot do that to yourself.',
  badTicket: 'That seat link has been used or withdrawn. Ask the host for a new one.',
  muted: 'The host has muted you.',
  notSaved: 'The server could not save that, so nothing has changed. Try again in a moment.',
  serverFault: 'The server went wrong, and nothing has changed. Try again.',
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
    case 'tooLong':
      return `That is over ${refusal.limit} characters.`;
    case 'badRequest':
      return `The server could not read that (${refusal.reason}).`;
    default:
      return REFUSALS[refusal.code];
  }
}

export const wordFailure = (error: unknown): string =>
  error instanceof ApiError ? error.message : 'The server cannot be reached. Check your connection and try again.';

export const wordCodeProblem = (typed: Exclude<TypedCode, { code: string }>): string =>
  typed.problem === 'length'
    ? `A code has ${CODE_LENGTH} letters and digits, and this has ${typed.length}.`
    : `Codes never have “${typed.character}” in them. They use only some Latin letters and digits.`;

const ENDINGS: Partial<Record<Ending, [title: string, text: string]>> = {
  takenOver: ['This game is open somewhere else', 'Another tab or device has taken over your place at this table.'],
  kicked: ['You have been removed', 'The host has removed you from this game.'],
  barred: ['You have been removed', 'The host has removed you from this game.'],
  noSuchGame: ['There is no such game', 'Check the code. A lobby that stands empty for long is cleared away.'],
  locked: ['This game is locked', 'The host is not letting anyone else in.'],
  roomFull: ['This game is full', 'It has as many spectators as it can take.'],
  damaged: ['This game’s save is damaged', 'Whoever runs the server can restore it from a backup.'],
  tooManyGuesses: ['Too many wrong codes', 'Too many wrong codes have been tried from your network. Try again later.'],
};

export const wordEnding = (why: Ending) =>
  ENDINGS[why] ?? ['This game cannot be joined', 'The server turned the request down.'];
