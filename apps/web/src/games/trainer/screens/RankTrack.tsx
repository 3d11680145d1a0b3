// Who is winning, at a glance: everyone's Rank, how far each title match has got, and who is trading.
import { type Game, type Trainer, titleLegs, trainersOf } from '@monster-trainer/engine/trainer';
import { rivalSvg } from '../../../art/rival.ts';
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

/** A pip for each leg: filled once it is won, and ringed while it is fought. */
function Legs({ game, trainer: { seat, legs } }: { game: Game; trainer: Trainer }) {
  const fought = game.battles[seat]?.kind === 'title' ? legs.length : -1;
  return (
    <span class="rank-legs">
      {Array.from({ length: titleLegs(game) }, (_, leg) => (
        <i key={leg} data-leg={leg < legs.length ? 'won' : leg === fought ? 'fought' : 'ahead'} />
      ))}
    </span>
  );
}

export function RankTrack(props: Props) {
  const { game, players, me } = props;
  const { titleholder, options } = game;
  const { champion } = options;
  const trainers = trainersOf(game);
  // Each leg won is a step towards the last space.
  const along = (trainer: Trainer) =>
    trainer.rank + (isChallenging(game, trainer) ? trainer.legs.length / (titleLegs(game) + 1) : 0);
  const goal = titleholder
    ? `reach Rank ${champion - 1}, then beat ${titleholder.rival.name} to be Champion`
    : `the first to Rank ${champion} is Champion`;
  return (
    <section class="rank-track" aria-label={`Rank track: ${goal}`} style={{ '--ranks': champion }}>
      <div class="rank-spaces" aria-hidden="true">
        {Array.from({ length: champion }, (_, index) => (
          <span key={index}>
            {index + 1 === champion && titleholder && (
              <Picture class="rank-titleholder" svg={rivalSvg(titleholder.rival.look)} />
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
          const level = trainers.filter((other) => along(other) === along(trainer));
          const spread = (level.indexOf(trainer) - (level.length - 1) / 2) / level.length;
          const words = standingWords(props, trainer);
          return (
            player && (
              <li
                key={seat}
                class={seat === me ? 'mine' : undefined}
                title={words}
                style={{ '--rank': along(trainer), '--spread': spread, '--level': level.length }}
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
