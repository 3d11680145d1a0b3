// The web app on a slow phone: from an invite link to Join, frames, presses, and the heap through a long game.
import { launch } from '../../../../e2e/support/chromium.ts';
import { heapThrough, type LongGame } from '../page/heap.ts';
import type { PageGame } from '../page/hosted-table.ts';
import type { Press } from '../page/phone.ts';
import { LONG_FRAME_MS, LONG_ROUND_TRIP_MS, type Visit, visit } from '../page/visit.ts';
import { percentile } from '../percentile.ts';
import { inTurn, type Scenario } from './scenario.ts';
import { type Verdict, verdict } from './verdict.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const median = (values: number[]): number => percentile(values, 50);
const timesOf = (presses: Press[], kind?: Press['kind']): number[] =>
  presses.flatMap((press) => (kind && press.kind !== kind ? [] : press.ms));

const longShare = (frames: number[]): number => (100 * sum(frames.filter((ms) => ms > LONG_FRAME_MS))) / sum(frames);

/** Each is the median of the visits. */
const FIGURES: Record<string, [label: string, of: (visit: Visit) => number]> = {
  seatedMs: ['From the link to a seat (ms)', ({ seatedMs }) => seatedMs],
  scriptKb: ['Script fetched (KB)', ({ scriptBytes }) => scriptBytes / 1000],
  animatedSeconds: ['Time in which moves animated (s)', ({ frames }) => sum(frames.stage) / 1000],
  frameMs: ['The stage’s median frame (ms)', ({ frames }) => median(frames.stage)],
  joinPressMs: ['A press on Join (ms)', ({ presses }) => median(timesOf(presses, 'join'))],
  choiceMs: ['Median press on a choice (ms)', ({ presses }) => median(timesOf(presses, 'choice'))],
  delayedChoiceMs: [
    `The same, with a round trip of ${LONG_ROUND_TRIP_MS} ms`,
    ({ delayed }) => median(timesOf(delayed)),
  ],
  cardMs: ['Median press on a card (ms)', ({ presses }) => median(timesOf(presses, 'card'))],
};

function verdictsOf({ name }: PageGame, visits: Visit[]): Verdict[] {
  const atMost = (measure: string, of: (visit: Visit) => number, target: number, unit = ' ms') =>
    verdict(`${name}: ${measure}`, visits.map(of), 'at most', target, unit);
  return [
    atMost('from the link to a usable Join', ({ joinMs }) => joinMs, 1500),
    ...(['stage', 'page'] as const).flatMap((part) => [
      atMost(`time in the ${part}’s frames over ${LONG_FRAME_MS} ms`, ({ frames }) => longShare(frames[part]), 10, '%'),
      atMost(`the ${part}’s worst frame`, ({ frames }) => Math.max(...frames[part]), 200),
    ]),
    atMost('the slowest press', ({ presses, delayed }) => Math.max(...timesOf([...presses, ...delayed])), 100),
  ];
}

export const page =
  (games: PageGame[], long: LongGame): Scenario =>
  async ({ programs, sizes: { page: size } }) => {
    const browser = await launch();
    const server = await programs.start<{ port: number }>('ours', { dataDir: programs.newFolder() });
    try {
      const { port } = server.ready;
      const visits = await inTurn(size.repeats, games, (game) => visit(browser, port, game, size));
      // Nothing here is timed, so the repeats can share the machine.
      const heaps = await Promise.all(
        Array.from({ length: size.longGames }, () => heapThrough(browser, port, long, size.turns)),
      );
      const rows = Object.entries(FIGURES).map(([key, [label, of]]) => ({
        key,
        label,
        values: visits.map((each) => median(each.map(of))),
      }));
      const heapMb = size.turns.map((turn, at) => ({ turn, mb: median(heaps.flatMap((heap) => heap[at] ?? [])) }));
      const byGame = games.map(({ ruleset }, at) => [
        ruleset,
        Object.fromEntries(rows.map(({ key, values }) => [key, values[at]])),
      ]);
      const growth = heaps.map((heap) => (heap.at(-1) ?? 0) / (heap[0] ?? 0));
      return {
        figures: { page: { ...Object.fromEntries(byGame), heapMb } },
        table: [
          [`In Chromium ${browser.version().split('.')[0]}`, ...games.map(({ name }) => name)],
          ...rows.map(({ label, values }) => [label, ...values]),
          ...heapMb.map(({ turn, mb }) => [
            `Heap at turn ${turn} (MB)`,
            ...games.map(({ ruleset }) => (ruleset === long.ruleset ? mb : '')),
          ]),
        ],
        verdicts: [
          ...games.flatMap((game, at) => verdictsOf(game, visits[at] ?? [])),
          verdict(`Heap at turn ${size.turns.at(-1)}, over that at turn ${size.turns[0]}`, growth, 'at most', 1.05),
        ],
      };
    } finally {
      await browser.close();
      await server.stop();
    }
  };
