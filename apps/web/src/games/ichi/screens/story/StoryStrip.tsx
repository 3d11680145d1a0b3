// The story at a glance, at the head of the month: who is ahead, how long is left, and the next thing to do about it.
import { backerOf, type Chapter, type Feud, type Race } from '@monster-trainer/engine/ichi';
import { capital, count } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { sideName, wordReaching } from '../../words/story.ts';
import { placeName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import type { UiState } from '../ui-state.ts';
import { recallAudience } from './Audience.tsx';
import { Tug } from './Tug.tsx';

/** How many months the ending stays at the head of the month. */
const ENDING_SHOWN = 2;

const DEED_HINTS = { journeys: 'travel', relics: 'explore ruins', favours: 'answer calls or build' };

export function wordTimeLeft(month: number, { until }: Chapter): string {
  return until === month ? 'Last month' : `${count(until - month + 1, 'month')} left`;
}

function nextStep({ open, seat }: CampaignContext, feud: Feud, chapter: Chapter): string {
  const { heard, deeds, side, sway } = backerOf(feud, seat ?? '');
  const mine = side ? `You: ${sway} for ${sideName(open, side)}. ` : '';
  if (!heard.includes('site')) return `${mine}${wordReaching(open, chapter.site)} for more.`;
  return deeds < open.rulings.mostDeeds ? `${mine}${capital(DEED_HINTS[feud.deeds])} for more.` : mine;
}

/** `suggested`: the coach would answer the magnates now, so it brings back the scene that was put off. */
export function StoryStrip({ ui, suggested = false }: { ui: UiState; suggested?: boolean }) {
  const { campaign } = ui;
  const { open, own } = campaign;
  const { feud, races } = open.story;
  const ending = feud && !feud.chapter ? feud.past.at(-1) : undefined;
  const ended = ending && open.month < ending.month + ENDING_SHOWN ? ending : undefined;
  const running = Object.entries(races).filter(([, { result }]) => !result);
  if (!feud?.chapter && !ended && running.length === 0) return null;
  const wordRunning = ([ruin, { digger, depth, winners }]: [string, Race]) => {
    const progress = `${running.length > 1 ? '' : `${digger} `}${depth} of ${open.rulings.raceDepths}`;
    return `${placeName(open, Number(ruin))} (${winners.length > 0 ? 'last month' : progress})`;
  };
  const audience = own?.story.audiences[0];
  return (
    <button
      type="button"
      class={`button story-strip${suggested ? ' main' : ''}`}
      onClick={() => (suggested ? recallAudience() : ui.show({ is: 'story' }))}
    >
      {feud?.chapter && (
        <>
          <span class="story-line">
            <b>{feud.chapter.title}</b>
            <span class="unseen">. </span>
            <span>{wordTimeLeft(open.month, feud.chapter)}</span>
            <span class="unseen">. </span>
          </span>
          <Tug feud={feud} chapter={feud.chapter} />
          {audience ? (
            <span class="story-call">
              {sideName(open, 'baron')} and {sideName(open, 'tycoon')}{' '}
              {audience.at === 'site' ? 'are waiting for you…' : 'want a word…'}
            </span>
          ) : (
            <span class="story-note">{nextStep(campaign, feud, feud.chapter)}</span>
          )}
        </>
      )}
      {ended && (
        <span class="story-call">
          {capital(sideName(open, ended.winner))} has won. Read the ending: {ended.title}…
        </span>
      )}
      {running.length > 0 && (
        <span class="story-note">
          <Glyph name="story:race" /> {running.length > 1 ? 'Races' : 'Race'}: {running.map(wordRunning).join(', ')}
        </span>
      )}
    </button>
  );
}
