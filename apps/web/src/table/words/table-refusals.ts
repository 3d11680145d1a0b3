// Why a table turns down a request or ends a connection, in words that a player understands.
import type { Ending } from '@monster-trainer/client/core';
import { LIMITS, type TableRefusal } from '@monster-trainer/protocol/table';
import { NAME_MISSING } from './refusals.ts';

const REFUSALS: Record<Exclude<TableRefusal['code'], 'tooLong'>, string> = {
  badRequest: 'The server could not read that. Reload the page and try again.',
  gameOver: 'The game is over.',
  tooFast: 'That was too fast. Wait a few seconds.',
  hostOnly: 'Only the host can do that.',
  notSeated: 'Only players can do that.',
  alreadySeated: 'One person can hold only one seat.',
  tableFull: 'Every seat is taken.',
  locked: 'The host has locked this game.',
  lateJoinOff: 'The game has begun, and the host is not letting latecomers in.',
  nameTaken: 'Somebody here has that name. Choose another.',
  nameMissing: NAME_MISSING,
  counterTaken: 'Somebody has that counter.',
  lobbyOnly: 'That can be done only before the game starts.',
  notStarted: 'The game has not started yet.',
  nothingToUndo: 'It is too late to take that back.',
  notByPost: 'That is only for a game by post. Here, let a bot cover for you.',
  badReturn: `Choose a day from tomorrow to ${LIMITS.awayDays} days ahead.`,
  notOver: 'The game is not over yet.',
  nobodySeated: 'The game needs at least one player.',
  paused: 'The game is paused.',
  stale: 'The game had moved on. Have another look.',
  noSuchSeat: 'That seat is no longer in the game.',
  noSuchPerson: 'They are not here any more.',
  stillHere: 'That player is still here.',
  notYourself: 'You cannot do that to yourself.',
  badTicket: 'That seat link has been used or withdrawn. Ask the host for a new one.',
  refereeOnly: 'Only the referee can do that.',
  noReferee: 'This game has no referee.',
  sawHidden: 'Somebody who has been referee has seen the hidden things, and cannot play.',
  notOverdue: 'They have not kept the table waiting.',
  notWaiting: 'The table is waiting for you too.',
  noMoreTime: 'You have had more time for this decision already.',
  onlyLent: 'Hosting is only on loan to you, so you cannot do that to the host.',
  noSuchAsk: 'That request has been answered or withdrawn.',
  nobodyToAsk: 'Nobody at this table can approve that. Use your recovery phrase, or ask whoever runs this site.',
  notYoursToAnswer: 'That request is for somebody else to answer.',
  tooManyAsks: 'This table has been asked too often. Try again later.',
  storedTooMuch: 'You have stored more moves today than this site allows. Your game is safe: carry on tomorrow.',
  gameTooLarge: 'This game has grown as large as this site allows. It can still be watched, replayed and ended.',
  muted: 'The host has muted you.',
  noSuchThread: 'That thread has closed, or is not yours.',
  leftThread: 'You have left that thread, so you can only read it.',
  noSuchPost: 'That post is not there any more.',
  notYourPost: 'Only its writer can change that.',
  wroteTooMuch: 'You have written as much as one person may at a table.',
  tooManyLetters: 'They have too many correspondents to take a letter from another spectator.',
  badRoll:
    'Write a roll like “/roll 2d6” or “/roll d20+3”: up to 5 rolls, each of up to 20 dice with 2 to 1,000 sides.',
  noDiceHere: 'Dice are rolled only in shared threads, not in letters or notes.',
  diceRevealed: 'The game is over and the secret of its dice is out, so a roll would prove nothing.',
  rollStands: 'A post with a roll stands as it was written.',
  notSaved: 'The server could not save that, so nothing has changed. Try again in a moment.',
  serverFault: 'The server went wrong, and nothing has changed. Try again.',
};

export const isTableRefusal = (refusal: { code: string }): refusal is TableRefusal =>
  Object.hasOwn(REFUSALS, refusal.code) || refusal.code === 'tooLong';

export const wordTableRefusal = (refusal: TableRefusal): string =>
  refusal.code === 'tooLong' ? `That is over ${refusal.limit} characters.` : REFUSALS[refusal.code];

const ENDINGS: Partial<Record<Ending, [title: string, text: string]>> = {
  takenOver: ['This game is open in too many tabs', 'You have opened it in several newer tabs or devices.'],
  signedOut: ['This device has been signed out', 'Your seats stay with your profile, on your other devices.'],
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
