// The story of a game in pictures: Rank over time, everyone's luck, and the luckiest roll.
import { isSuccess, successes } from '@monster-trainer/engine/core';
import type { Event, Game } from '@monster-trainer/engine/trainer';
import { COUNTER_COLOURS, emblemSvg } from '../../../../art/counter.ts';
import { LuckBars } from '../../../../table/replay/LuckBars.tsx';
import { svgUrl } from '../../../../ui/Picture.tsx';
import { average } from '../../../../ui/text.ts';
import { explainPool } from '../../words/terms.ts';
import { nameIn, type Players } from '../presenter.ts';
import { luckiestRoll, luckOf, ranksByRound } from './record.ts';
import './charts.css';

export interface Story {
  game: Game;
  players: Players;
  moves: { events: Event[] }[];
}

const castOf = ({ game, players }: Story) =>
  Object.keys(game.trainers).flatMap((seat) => (players[seat] ? [{ seat, ...players[seat] }] : []));

const PLOT = { left: 22, top: 12, width: 290, height: 140 };
const DASHES = ['', '7 3', '2 3', '9 3 2 3'];

export function RankChart(story: Story) {
  const { round, options } = story.game;
  const events = story.moves.flatMap((move) => move.events);
  const lines = castOf(story).map((player) => ({ ...player, ranks: ranksByRound(events, player.seat, round) }));
  const x = (at: number) => PLOT.left + (at / Math.max(1, round)) * PLOT.width;
  const y = (rank: number) => PLOT.top + ((options.champion - rank) / (options.champion - 1)) * PLOT.height;
  const ticks = Array.from({ length: options.champion }, (_, index) => index + 1).filter(
    (rank) => options.champion <= 10 || rank % 2 === 0,
  );
  const summary = lines.map(
    ({ name, ranks }) => `${name} reached Rank ${ranks.at(-1)} in round ${ranks.indexOf(ranks.at(-1) ?? 0)}`,
  );
  return (
    <svg class="rank-chart" viewBox="0 0 380 176" role="img" aria-label={summary.join('. ')}>
      {ticks.map((rank) => (
        <g key={rank}>
          <line x1={x(0)} x2={x(round)} y1={y(rank)} y2={y(rank)} />
          <text x={PLOT.left - 6} y={y(rank) + 4} text-anchor="end">
            {rank}
          </text>
        </g>
      ))}
      <text x={x(0)} y="171">
        Start
      </text>
      <text x={x(round)} y="171" text-anchor="end">
        Round {round}
      </text>
      {lines.map(({ seat, counter, ranks }, index) => {
        // Lines on the same Rank are set a little apart, so that none hides another.
        const apart = (index - (lines.length - 1) / 2) * 1.6;
        const last = ranks.at(-1) ?? 1;
        const level = lines.slice(0, index).filter((other) => other.ranks.at(-1) === last).length;
        return (
          <g key={seat}>
            <polyline
              points={ranks.map((rank, at) => `${x(at)},${y(rank) + apart}`).join(' ')}
              stroke={COUNTER_COLOURS[counter]}
              stroke-dasharray={DASHES[index % DASHES.length]}
            />
            <image
              href={svgUrl(emblemSvg(counter))}
              x={x(round) + 3 + level * 14}
              y={y(last) - 10}
              width="20"
              height="20"
            />
          </g>
        );
      })}
    </svg>
  );
}

export function LuckChart(story: Story) {
  const events = story.moves.flatMap((move) => move.events);
  const bars = castOf(story).map((player) => {
    const { dice, successes: hits, sigmas } = luckOf(events, player.seat);
    return { ...player, sigmas, text: `${hits} successes, ${average(dice / 2)} expected` };
  });
  return <LuckBars bars={bars} />;
}

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const Die = ({ face }: { face: number }) => (
  <svg class={`die${isSuccess(face) ? ' success' : ''}`} viewBox="0 0 20 20" aria-hidden="true">
    <rect x="1" y="1" width="18" height="18" rx="4" />
    {PIPS[face - 1]?.map((pip) => (
      <circle key={pip} cx={5.5 + (pip % 3) * 4.5} cy={5.5 + Math.floor(pip / 3) * 4.5} r="1.7" />
    ))}
  </svg>
);

export function LuckiestRoll({ moves, players, code }: Story & { code: string }) {
  const luckiest = luckiestRoll(moves);
  if (!luckiest) return <p class="aside">Nobody rolled a die.</p>;
  const { roll, move, chance } = luckiest;
  return (
    <>
      <div class="dice-row">
        {roll.faces.map((face, index) => (
          <Die key={index} face={face} />
        ))}
      </div>
      <p>
        <b>{roll.seat ? nameIn(players, roll.seat, move) : 'Somebody'}</b> rolled {successes(roll.faces)} successes on{' '}
        {explainPool(roll.pool)}: a chance of 1 in {Math.round(1 / chance).toLocaleString('en-GB')}.{' '}
        <a href={`g/${code}/replay?move=${move}`}>See it again</a>
      </p>
    </>
  );
}
