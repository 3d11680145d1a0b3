// Moves that were played under earlier rules. Today's bot cannot judge them, so the review shows only their Ranks.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ChartPoint, Review } from '../../../table/review/review.ts';
import { playersIn } from './players.ts';

const MOST_TICKS = 5;

/** Rank by round, for as long as earlier rules held. Null if no turn was played under them. */
export function formerRanks(frames: ReplayFrame<MonsterTrainer>[]): Review | null {
  const played = frames.flatMap(({ table: { game, formerRules } }, move) =>
    formerRules && game && game.phase !== 'building' ? [{ game, move }] : [],
  );
  const [first] = played;
  if (!first) return null;
  const ranksAt = ({ game, move }: typeof first) => ({
    move,
    values: Object.fromEntries(Object.values(game.trainers).map(({ seat, rank }) => [seat, rank])),
  });
  // A round's last move also begins the next round.
  const ends = played.flatMap((at, index) => {
    const before = played[index - 1]?.game.round ?? at.game.round;
    return at.game.round > before ? [{ ...at, round: before }] : [];
  });
  const last = played.at(-1) ?? first;
  if (ends.at(-1)?.move !== last.move) ends.push({ ...last, round: last.game.round });
  const stops: ChartPoint[] = [
    { ...ranksAt(first), chapter: 'Start', when: 'At the start' },
    ...ends.map((end) => ({ ...ranksAt(end), chapter: `Round ${end.round}`, when: `Round ${end.round}` })),
  ];
  const { champion } = first.game.options;
  const step = Math.ceil(champion / MOST_TICKS);
  const what = frames.at(-1)?.table.formerRules ? 'This game was' : 'These rounds were';
  const measure = {
    name: 'Rank',
    note: `${what} played under earlier rules, which today’s bot cannot judge, so there are no chances of winning.`,
    ticks: Array.from({ length: Math.ceil(champion / step) + 1 }, (_, index) => index * step),
    word: String,
  };
  return { measure, players: playersIn(frames), stops, turningPoints: [] };
}
