// What a trainer has learned of the plains: who was here before, and what came of knowing it.
import type { Passage } from '@monster-trainer/engine/ichi';
import { count, listOf } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { wordBoons } from '../../words/story.ts';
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
  const { clues, secrets, answer } = trainer.knows;
  const leads = Object.entries(clues).filter(([index]) => !(index in secrets));
  const found = Object.entries(secrets);
  const { legacy, finds = [], pieces = 0, secrets: held = 0 } = own?.story ?? {};
  return (
    <div class="papers">
      <section class="stack">
        <h3 class="paper-title">Who was here before?</h3>
        {answer && <Answer answer={answer} />}
        {legacy && (
          <article class="paper-card">
            <h4>{legacy.title}</h4>
            <p>{legacy.text}</p>
            <p>
              <b>{wordBoons(open.rulings)[legacy.boon]}</b>
            </p>
          </article>
        )}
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
        {!answer && (
          <p class="aside">
            You have {held} of the region’s {count(pieces, 'secret')}. With all of them you will know who was here
            before, and come into what they left.
            {open.story.feud?.chapter !== null && ' It also opens a third side in the feud’s last chapter.'}
            {finds.length > 0 && ` There is one for you at ${listOf(finds.map((ruin) => placeName(open, ruin)))}.`}
          </p>
        )}
      </section>
    </div>
  );
}
