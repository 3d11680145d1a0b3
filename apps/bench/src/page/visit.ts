// One player's visit on a slow phone and a slow line: from an invite link, through Join, into a game against bots.
import type { Browser } from 'playwright-core';
import { hostTable, type PageGame } from './hosted-table.ts';
import { type Frame, Phone, type Press } from './phone.ts';
import { SlowLine } from './slow-line.ts';

export const LONG_FRAME_MS = 40;
export const LONG_ROUND_TRIP_MS = 1000;
/** A player watches a move for at most this long before choosing the next. */
const WATCH_MS = 2000;
/** A card on the map is pressed before every so many choices. */
const CARD_EVERY = 4;
/** Dice decide when a battle comes, so play goes on past its time until every view has been seen, up to this. */
const MOST_CHOICES = 80;

export interface VisitSize {
  slowdown: number;
  seconds: number;
  /** Whether to play on until every view has been seen. */
  everyView: boolean;
  /** Choices made after the round trip has been lengthened. */
  delayed: number;
}

export interface Visit {
  joinMs: number;
  seatedMs: number;
  scriptBytes: number;
  /** The frames in which moves were animated: the stage's own, and those of the page around it. */
  frames: { stage: number[]; page: number[] };
  presses: Press[];
  delayed: Press[];
}

/** Those that moved, with as many as `before` ahead of them and the one that brought them to rest. */
const animated = (frames: Frame[], before: number): number[] =>
  frames
    .filter((_, at) => frames.slice(Math.max(0, at - 1), at + before + 1).some(({ moving }) => moving))
    .map(({ ms }) => ms);

async function pressCard(phone: Phone): Promise<void> {
  await phone.ask('pointAtChoice', WATCH_MS);
  if (!(await phone.tap(await phone.ask('pointAtCard')))) return;
  // Long enough to read what it brings up.
  await phone.page.waitForTimeout(600);
}

async function play(phone: Phone, { name, views }: PageGame, { seconds, everyView }: VisitSize): Promise<void> {
  const end = performance.now() + seconds * 1000;
  for (let choices = 1; ; choices++) {
    await phone.choose(WATCH_MS);
    if (choices % CARD_EVERY === 1) await pressCard(phone);
    if (performance.now() < end) continue;
    const seen = await phone.ask('seen');
    const missing = ['card', 'choice', 'motion', ...(everyView ? views : [])].filter((each) => !seen.includes(each));
    if (missing.length === 0) return;
    if (choices >= MOST_CHOICES) throw new Error(`${choices} choices in ${name} brought no ${missing.join(', ')}`);
  }
}

async function delayedPresses(phone: Phone, count: number): Promise<Press[]> {
  const presses = [];
  // Some taps only close a dialog.
  while (presses.length < count && (await phone.choose(0))) presses.push(...(await phone.ask('takePresses')));
  return presses;
}

export async function visit(browser: Browser, port: number, game: PageGame, size: VisitSize): Promise<Visit> {
  const table = await hostTable(port, game);
  const line = await SlowLine.open(port);
  const phone = await Phone.open(browser, size.slowdown);
  try {
    const arrival = await phone.join(line.url + table.path);
    await phone.ask('watchFrames');
    await table.start();
    await play(phone, game, size);
    const { stage, page } = await phone.ask('frames');
    // The page hears that the stage is moving only after the frame that brought the move in, and perhaps the next.
    const frames = { stage: animated(stage, 0), page: animated(page, 2) };
    const presses = await phone.ask('takePresses');
    line.roundTripMs = LONG_ROUND_TRIP_MS;
    const delayed = await delayedPresses(phone, size.delayed);
    return { ...arrival, frames, presses, delayed, scriptBytes: await phone.scriptBytes() };
  } finally {
    await phone.close();
    line.close();
    table.leave();
  }
}
