// Whom a trainer knows and where they stand: the rival, friends, and everyone else who has been met.
import {
  type Acquaintance,
  FRIEND_BONUS,
  type OwnTrainer,
  type PublicView,
  type Rival,
  rivalLineUp,
} from '@monster-trainer/engine/ichi';
import { Face } from '../../art/Face.tsx';
import { TAG_NAMES, wordMonth } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Blank, Lineup } from './parts.tsx';
import './people.css';

function wordScore({ score: { won, lost } }: Rival): string {
  if (won + lost === 0) return 'No match yet';
  if (won === lost) return `Level at ${won} each`;
  return won > lost ? `You lead ${won} to ${lost}` : `You trail ${won} to ${lost}`;
}

function RivalCard({ open, trainer, rival }: { open: PublicView; trainer: OwnTrainer; rival: Rival }) {
  return (
    <article class="paper-card acquaintance">
      <Face look={rival.look} />
      <div>
        <h4>{rival.name}</h4>
        <p class="row aside">
          <span class="tag">{rival.manner}</span>
          <span class="tag gold">{wordScore(rival)}</span>
          {'rival' in trainer.folk.visits && <span class="tag">Waiting for you</span>}
        </p>
      </div>
      <p>{rival.about}</p>
      <Lineup almanac={open.almanac} team={rivalLineUp(open, trainer, rival)} />
      <p class="aside">They come for a match in month {open.rulings.rivalMonth} of every season.</p>
    </article>
  );
}

export function Person({ known, waiting }: { known: Acquaintance; waiting: boolean }) {
  const { name, about, look, meetings, friend, teaches, last } = known;
  const lesson = teaches && `+${FRIEND_BONUS} ${TAG_NAMES[teaches]}`;
  const met = meetings - Number(waiting);
  return (
    <li class="paper-card acquaintance">
      <Face look={look} picture={known.picture} />
      <div>
        <h4 dir="auto">{name}</h4>
        <p class="row aside">
          {met > 0 && `Met ${['once', 'twice'][met - 1] ?? `${met} times`}`}
          {friend && <span class="tag good">{lesson ? `Friend: ${lesson}` : 'Friend'}</span>}
          {waiting && <span class="tag">Waiting for you</span>}
        </p>
      </div>
      <p dir="auto">{about}</p>
      {last && (
        <p class="aside" dir="auto">
          <b>{last.title}</b>, {wordMonth(last.month)}. You chose “{last.label}”
          {last.passed ? '' : ', and it went wrong'}.
        </p>
      )}
      {!friend && lesson && <p class="aside">As a friend, they would teach you {lesson}.</p>}
    </li>
  );
}

export function People({ campaign: { open, trainer } }: { campaign: CampaignContext }) {
  if (!trainer) return <Blank>Make your trainer, and the people whom you meet will be kept here.</Blank>;
  const { rival, visits } = trainer.folk;
  const people = Object.entries(trainer.knows.characters).sort(
    ([, one], [, other]) => Number(other.friend) - Number(one.friend),
  );
  return (
    <div class="papers">
      {rival && (
        <section class="stack">
          <h3 class="paper-title">Your rival</h3>
          <RivalCard open={open} trainer={trainer} rival={rival} />
        </section>
      )}
      <section class="stack">
        <h3 class="paper-title">Folk you have met</h3>
        {people.length === 0 ? (
          <Blank>Nobody of note yet. Somebody comes to call every season, and others are out on the trail.</Blank>
        ) : (
          <ul class="paper-cards">
            {people.map(([id, known]) => (
              <Person key={id} known={known} waiting={id in visits} />
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}
