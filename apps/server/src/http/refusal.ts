// Refusals over HTTP: a status, a code for programs, and a sentence for people.
import { type HttpError, type HttpErrorCode, LIMITS } from '@monster-trainer/protocol/table';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { ZodError } from 'zod';
import { LaterRelease } from '../store/format.ts';
import { DamagedGame } from '../store/saves.ts';

const REFUSALS: Record<HttpErrorCode, [status: number, message: string]> = {
  badRequest: [400, 'The server could not read that. Check what you typed, or reload the page and try again.'],
  badPack: [400, 'The content pack could not be loaded.'],
  badPicture: [400, 'That picture could not be used.'],
  refereeOnly: [403, 'Only the referee of a game in play can do that.'],
  signedOut: [401, 'This device is not signed in. Reload the page, or from a program send a token.'],
  badPhrase: [403, 'No profile here has that phrase. Check the words and their order, and that it is your latest.'],
  badLink: [403, 'That link has been used, or has run out. Make a new one on your other device.'],
  tooLarge: [413, `A request may be at most ${LIMITS.bodyBytes} bytes.`],
  notFound: [404, 'There is nothing at this address.'],
  noSuchGame: [404, 'There is no game with that code.'],
  noSuchClub: [404, 'This link opens no club. It may have been changed, so ask a member for today’s.'],
  removedFromClub: [403, 'The owner has removed you from this club.'],
  ownerOnly: [403, 'Only the club’s owner can do that.'],
  otherClub: [409, 'This game belongs to another club.'],
  nameTaken: [409, 'Another member has that name.'],
  limitReached: [409, 'There is no room for another.'],
  barred: [403, 'The host has removed you from this game.'],
  locked: [403, 'The host has locked this game.'],
  hostOnly: [403, 'Only the host can do that.'],
  lobbyOnly: [409, 'That can be done only before the game starts.'],
  otherGame: [409, 'This table is playing another game.'],
  roomFull: [409, `This game has ${LIMITS.spectators} spectators already.`],
  tooManyClubs: [429, 'Too many clubs have been made or joined from your network. Try again later.'],
  tooManyGames: [429, 'Too many games have been made from your network. Try again later.'],
  tooManyGuesses: [429, 'Too many wrong codes have been tried from your network. Try again later.'],
  tooManyPhrases: [429, 'Too many wrong phrases have been tried from your network. Try again in an hour.'],
  tooManyProfiles: [429, 'Too many profiles have been made or changed from your network. Try again later.'],
  tooManyRequests: [429, 'Too many requests have come from your network. Try again in a minute.'],
  damaged: [500, 'The save of this game is damaged. The operator can restore it from a backup.'],
  laterRelease: [
    500,
    'This game was saved by a later release of Monster Trainer. The operator can upgrade the server.',
  ],
  unavailable: [503, 'The server cannot do that just now. Try again in a moment.'],
};

export class HttpRefusal extends Error {
  constructor(
    readonly code: HttpErrorCode,
    message = REFUSALS[code][1],
    readonly problems?: string[],
  ) {
    super(message);
  }
}

/** A player may be shown the message, so the validator's own words go in `problems`, for programs. */
function unreadable({ issues: [issue] }: ZodError): HttpRefusal {
  const limit = issue?.code === 'custom' && issue.params?.limit;
  const problem = `${issue?.path.join('.') || 'body'}: ${limit ? `at most ${limit} characters` : issue?.message}`;
  return new HttpRefusal('badRequest', limit ? `That is over ${limit} characters.` : undefined, [problem]);
}

/** Null for a fault of ours. */
function refusalOf(error: unknown): HttpRefusal | null {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof ZodError) return unreadable(error);
  // Express and its body parser mark the sender's faults with a status.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status >= 500) return null;
  return new HttpRefusal(status === 413 ? 'tooLarge' : status === 404 ? 'notFound' : 'badRequest');
}

const faultOf = (error: unknown): HttpErrorCode =>
  error instanceof DamagedGame ? 'damaged' : error instanceof LaterRelease ? 'laterRelease' : 'unavailable';

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (err, _request, response, next) => {
    if (response.headersSent) return next(err);
    const refusal = refusalOf(err);
    if (!refusal) log.error({ err }, 'A request failed');
    const { code, message, problems } = refusal ?? new HttpRefusal(faultOf(err));
    response.status(REFUSALS[code][0]).json({ error: { code, message, problems } } satisfies HttpError);
  };
