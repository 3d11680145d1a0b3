// Who is winning, at a glance: everyone's Rank, how far each title match has got, and who is trading.
import { type Game, type Trainer, titleLegs, trainersOf } from '@monster-trainer/engine/trainer';
import { faceSvg } from '../../../art/face/index.ts';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Picture } from '../../../ui/Picture.tsx';
import { isInTitleMatch, isTrading } from '../stage/residents.ts';
import { nameIn, type Players } from './presenter.ts';
import './rank-track.css';

interface Props {
  game: Game;
  players: Players;
  me?: string;
}

const isChallenging = (game: Game, trainer: Trainer): boolean =>
  isInTitleMatch(game, trainer) && trainer.rank < game.options.champion;

function standingWords({ game, players }: Props, trainer: Trainer): string {
  const { seat, rank, legs } = trainer;
  const offer = game.offers[seat];
  return [
    `${nameIn(players, seat)}: Rank ${rank}`,
    isChallenging(game, trainer) && `in the title match with ${legs.length} of ${titleLegs(game)} legs won`,
    offer && `offering ${nameIn(players, offer.target)} a trade`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A ring round a challenger's emblem, with an arc for each leg. One that is won is thick and gold. */
function Legs({ game, trainer: { legs } }: { game: Game; trainer: Trainer }) {
  const length = titleLegs(game);
  return (
    <svg class="rank-legs" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="17" />
      {Array.from({ length }, (_, leg) => (
        <circle
          key={leg}
          class={leg < legs.length ? 'won' : 'ahead'}
          cx="20"
          cy="20"
          r="17"
          pathLength={length}
          stroke-dasharray={`0.86 ${length}`}
          stroke-dashoffset={-leg - 0.07}
        />
      ))}
    </svg>
  );
}

export function RankTrack(props: Props) {
  const { game, players, me } = props;
  const { titleholder, options } = game;
  const { champion } = options;
  const trainers = trainersOf(game);
  const goal = titleholder
    ? `reach Rank ${champion - 1}, then beat ${titleholder.rival.name} to be Champion`
    : `the first to Rank ${champion} is Champion`;
  return (
    <section class="rank-track" aria-label={`Rank track: ${goal}`} style={{ '--ranks': champion }}>
      <div class="rank-spaces" aria-hidden="true">
        {Array.from({ length: champion }, (_, index) => (
          <span key={index}>
            {index + 1 === champion && titleholder && (
              <Picture class="rank-titleholder" svg={faceSvg(titleholder.rival.look)} />
            )}
            {index + 1 === champion && <Icon name="crown" />}
            {index + 1}
          </span>
        ))}
      </div>
      <ul>
        {trainers.map((trainer) => {
          const { seat } = trainer;
          const player = players[seat];
          // Of those on one Rank, whoever has won most legs stands nearest the title.
          const level = trainers
            .filter(({ rank }) => rank === trainer.rank)
            .sort((a, b) => a.legs.length - b.legs.length);
          const spread = (level.indexOf(trainer) - (level.length - 1) / 2) / level.length;
          const words = standingWords(props, trainer);
          return (
            player && (
              <li
                key={seat}
                class={seat === me ? 'mine' : undefined}
                title={words}
                style={{
                  '--rank': trainer.rank,
                  zIndex: trainer.legs.length > 0 ? 1 + trainer.legs.length : undefined,
                  '--spread': spread,
                  '--level': level.length,
                }}
              >
                <Emblem counter={player.counter} />
                {isChallenging(game, trainer) && <Legs game={game} trainer={trainer} />}
                {isTrading(game, seat) && (
                  <svg class="rank-trade" viewBox="0 0 100 100" aria-hidden="true">
                    <path d="M24 38H74L60 24M76 62H26L40 76" />
                  </svg>
                )}
                <span class="unseen">{words}</span>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
