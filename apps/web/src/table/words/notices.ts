// What happens at the table, as opposed to in the game.

import type { Notice } from '@monster-trainer/protocol/table';
import { wordDay } from '../../ui/dates.ts';
import { named } from '../../ui/text.ts';
import { LEVEL_NAMES } from './levels.ts';

export const NAMELESS = 'A spectator';

function wordMinutes(minutes: number): string {
  const [unit, length] = minutes < 120 ? ['minute', 1] : minutes < 48 * 60 ? ['hour', 60] : ['day', 24 * 60];
  return Math.round(minutes / length).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

export function wordNotice(notice: Notice): string {
  const name = ('name' in notice && named(notice.name)) || NAMELESS;
  const to = ('to' in notice && named(notice.to)) || 'a spectator';
  const lines: Record<Notice['type'], string> = {
    sat: `${name} takes a seat.`,
    stood: `${name} leaves the table.`,
    kicked: `${name} is removed by the host.`,
    muted: `${name} is muted by the host.`,
    unmuted: `${name} may chat again.`,
    hostChanged: `${name} is now the host.`,
    covered: `A bot plays for ${name} until they return.`,
    returned: `${name} is back.`,
    wentAway: `${name} is away until ${'until' in notice && wordDay(notice.until)}.`,
    dueBack: `${name} is due back, and the table waits for them again.`,
    timedOut: `${name} ran out of time, so a bot decided.`,
    reissued: `The host has made a new link for ${name}’s seat.`,
    claimed: `${name}’s seat has been claimed with the new link.`,
    handedToBot: `${name}’s seat goes to a bot.`,
    levelChanged: `The host sets ${name} to ${'level' in notice && LEVEL_NAMES[notice.level]}.`,
    handedOver: `${name}’s seat goes to ${to}.`,
    refereeChanged: 'name' in notice && notice.name ? `${name} is now the referee.` : 'There is no referee now.',
    hostingLent: `${to} hosts until ${name} is back.`,
    hostReturned: `${name} is back, and hosts again.`,
    hurried: `${('by' in notice && named(notice.by)) || 'The table'} starts a countdown for ${name}.`,
    extended: `${name} asks for more time.`,
    askApproved: `${name} now plays from a new device, with the table’s approval.`,
    askRefused: `A request for ${name}’s place is turned down.`,
    reassigned: `${name}’s place has been reissued by whoever runs this site.`,
    timeGivenBack: `The server was out of action for ${'minutes' in notice && wordMinutes(notice.minutes)}, so deadlines are that much later.`,
    started: 'The game begins.',
    paused: 'The host pauses the game.',
    resumed: 'The game goes on.',
    restored: 'This game was restored from a backup, so later moves may be lost. Its dice have a new seal.',
    rulesChanged: 'The rules have changed, and this game goes on under the new ones. The rulebook has them.',
    rematch: 'A rematch is waiting.',
  };
  return lines[notice.type];
}
