// How a chapter came out, and what the trainers have left on the plains.
import type { Verdict, Work } from '@monster-trainer/engine/ichi';
import { capital } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { sideName, wordNames } from '../../words/story.ts';
import type { CampaignContext } from '../context.ts';
import { Plaques } from './Plaques.tsx';
import { Changes } from './Sides.tsx';
import './story.css';

export function VerdictCard({ campaign, verdict }: { campaign: CampaignContext; verdict: Verdict }) {
  const { open } = campaign;
  const { winner, title, text, heroes, changes } = verdict;
  const look = winner === 'truth' ? undefined : open.story.feud?.magnates[winner].look;
  return (
    <article class="faction" data-side={winner}>
      <header>
        {look === undefined ? (
          <span class="faction-seal">
            <Glyph name="paper:seal" />
          </span>
        ) : (
          <Face look={look} />
        )}
        <div>
          <h4>{title}</h4>
          <p class="aside">
            {capital(sideName(open, winner))} won
            {heroes.length > 0 && `, thanks above all to ${wordNames(campaign, heroes)}`}.
          </p>
        </div>
      </header>
      <p>{text}</p>
      <Changes open={open} changes={changes} terse />
    </article>
  );
}

/** For the campaign's end. */
export function Legacy({ campaign }: { campaign: CampaignContext }) {
  const { feud, works } = campaign.open.story;
  const last = feud?.past.at(-1);
  const byTrainers = ({ givers }: Work) => Number(givers.some(({ seat }) => seat !== null));
  const built = Object.values(works)
    .filter((work) => work.built !== null)
    .sort((one, other) => byTrainers(other) - byTrainers(one));
  return (
    <>
      {feud && last && (
        <section class="stack">
          <h3 class="paper-title">{feud.title}</h3>
          <VerdictCard campaign={campaign} verdict={last} />
          {feud.chapter && <p class="aside">That is as far as it got. They are at it still.</p>}
        </section>
      )}
      {built.length > 0 && (
        <section class="stack">
          <h3 class="paper-title">What they built</h3>
          <Plaques campaign={campaign} works={built} />
        </section>
      )}
    </>
  );
}
