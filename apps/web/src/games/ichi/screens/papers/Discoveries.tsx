// What a trainer has learned of the plains: its people, and who was here before.
import type { Passage } from '@monster-trainer/engine/ichi';
import { count } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { placeName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Blank } from './parts.tsx';
import './discoveries.css';

export const Answer = ({ answer }: { answer: Passage }) => (
  <article class="rubbing rubbing-answer">
    <Glyph name="paper:seal" />
    <h4>{answer.title}</h4>
    <p>{answer.text}</p>
  </article>
);

export function Discoveries({ campaign }: { campaign: CampaignContext }) {
  const { trainer, open, referee, own } = campaign;
  if (!trainer)
    return (
      <Blank>
        {own && 'Make your trainer, and what you find will be kept here.'}
        {!own && `Each trainer keeps their discoveries to themselves.${referee ? ' They are on your desk.' : ''}`}
      </Blank>
    );
  const { characters, clues, secrets, answer } = trainer.knows;
  const leads = Object.entries(clues).filter(([index]) => !(index in secrets));
  const found = Object.entries(secrets);
  const people = Object.entries(characters);
  return (
    <div class="papers">
      <section class="stack">
        <h3 class="paper-title">Who was here before?</h3>
        {answer && <Answer answer={answer} />}
        {found.length + leads.length === 0 ? (
          <Blank>The secrets lie at the bottom of the ruins. Gossip may tell you where to dig.</Blank>
        ) : (
          <ul class="paper-cards">
            {found.map(([index, { title, text }]) => (
              <li key={index} class="rubbing">
                <Glyph name="paper:ruin" />
                <h4 dir="auto">{title}</h4>
                <p dir="auto">{text}</p>
              </li>
            ))}
            {leads.map(([index, { place, text }]) => (
              <li key={index} class="paper-card clue-slip">
                <h4 class="byline">
                  <Glyph name="paper:clue" /> A clue to {placeName(open, place)}
                </h4>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ul>
        )}
        {!answer && found.length > 0 && (
          <p class="aside">{count(found.length, 'secret')} found. The rest of the story is still underground.</p>
        )}
      </section>
      <section class="stack">
        <h3 class="paper-title">Folk you have met</h3>
        {people.length === 0 ? (
          <Blank>Nobody of note yet. You will meet them on the trail.</Blank>
        ) : (
          <ul class="paper-cards">
            {people.map(([id, { name, about, look, meetings, friend }]) => (
              <li key={id} class="paper-card calling-card">
                <Face look={look} />
                <div>
                  <h4 dir="auto">{name}</h4>
                  <p class="row aside">
                    Met {['once', 'twice'][meetings - 1] ?? `${meetings} times`}
                    {friend && <span class="tag good">Friend</span>}
                  </p>
                </div>
                <p dir="auto">{about}</p>
              </li>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}
