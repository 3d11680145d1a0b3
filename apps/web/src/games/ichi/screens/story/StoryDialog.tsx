// The story in full: the scene in hand, the sides and their stakes, what can be done, and what has happened so far.
import { backerOf, type Chapter, chapterNumber, type Feud, type Script } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { capital } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { wordCheck } from '../../words/events.ts';
import { wordClosure, wordDeeds, wordRace, wordReaching, wordSite } from '../../words/story.ts';
import { placeName, wordMoney, wordMonth } from '../../words/terms.ts';
import { Blank, Facts, Fold } from '../papers/parts.tsx';
import type { UiState } from '../ui-state.ts';
import { Sides } from './Sides.tsx';
import { showSite } from './SiteStory.tsx';
import { wordTimeLeft } from './StoryStrip.tsx';
import { Tug } from './Tug.tsx';
import { VerdictCard } from './Verdicts.tsx';

interface ChapterProps {
  ui: UiState;
  feud: Feud;
  chapter: Chapter;
}

const Task = ({ done, worth, children }: { done: boolean; worth: string; children: ComponentChildren }) => (
  <li>
    <Icon name={done ? 'tick' : 'mark'} />
    <span>{children}</span>
    <span class={done ? 'tag' : 'tag gain'}>{done ? 'Done' : worth}</span>
  </li>
);

function Tasks({ ui, feud, chapter }: ChapterProps) {
  const { open, seat } = ui.campaign;
  const { sway, mostDeeds, swayPay } = open.rulings;
  const { heard, deeds } = backerOf(feud, seat ?? '');
  return (
    <section class="stack">
      <h3 class="paper-title">How to earn sway</h3>
      <ul class="tasks">
        <Task done={heard.includes('town')} worth={`+${sway.town.safe} or +${sway.town.bold}`}>
          Answer the magnates in any settlement.
        </Task>
        <Task done={heard.includes('site')} worth={`+${sway.site.safe} or +${sway.site.bold}`}>
          {wordReaching(open, chapter.site)}, and answer them there.
        </Task>
        <Task done={deeds >= mostDeeds} worth={`+${sway.deed} each`}>
          {capital(wordDeeds(open.rulings)[feud.deeds])}: {deeds} of {mostDeeds}.
        </Task>
      </ul>
      <p class="aside">
        The most sway wins the chapter, and a tie goes to {feud.magnates[chapter.favourite].surname}. A magnate who wins
        pays you {wordMoney(swayPay)} for each point of yours.
      </p>
      <Button onClick={() => showSite(ui, chapter.site)}>See {wordSite(open, chapter.site)}</Button>
    </section>
  );
}

function Present({ ui, feud, chapter }: ChapterProps) {
  const { campaign } = ui;
  const { open, own, trainer } = campaign;
  const [audience] = own?.story.audiences ?? [];
  const reply = own?.story.replies.at(-1);
  const last = feud.past.at(-1);
  // The button that was pressed is gone, so the reader is taken to what came of it.
  const [answers, setAnswers] = useState(0);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (answers > 0) result.current?.focus();
  }, [answers, reply?.text]);
  return (
    <>
      {last && !reply && open.month === last.month && <VerdictCard campaign={campaign} verdict={last} />}
      <section class="stack">
        <h3 class="paper-title">
          {chapterNumber(feud)} of {feud.length}: {chapter.title}
        </h3>
        {!reply && <p>{last ? chapter.text : `${feud.text} ${chapter.text}`}</p>}
        <div ref={result} tabIndex={-1} class="stack story-result">
          {reply && (
            <p class="tale">
              <b>{reply.title}.</b> {reply.check && `${wordCheck(reply.check)} `}
              {reply.text} <span class={reply.sway > 0 ? 'tag gain' : 'tag'}>+{reply.sway} sway</span>
            </p>
          )}
          <Tug feud={feud} chapter={chapter} />
          <p class="aside">
            {wordTimeLeft(open.month, chapter)}: it is decided at the end of {wordMonth(chapter.until)}.
          </p>
        </div>
        {audience && (
          <p class="tale">
            <b>{audience.title.replace(/[^?]$/, '$&.')}</b> {audience.text}
          </p>
        )}
        <Sides ui={ui} feud={feud} chapter={chapter} audience={audience} onAnswered={() => setAnswers(answers + 1)} />
      </section>
      {trainer && <Tasks ui={ui} feud={feud} chapter={chapter} />}
    </>
  );
}

function Ground({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { open } = campaign;
  const { racePrize, sway } = open.rulings;
  const races = Object.entries(open.story.races).filter(([, { result }]) => !result);
  const closures = Object.entries(open.story.closures);
  if (races.length + closures.length === 0) return null;
  return (
    <section class="stack">
      <h3 class="paper-title">On the map</h3>
      <ul class="changes">
        {races.map(([ruin, race]) => (
          <li key={ruin}>
            <Glyph name="story:race" />
            <span>
              <b>
                The race for {wordSite(open, ruin)}, from {placeName(open, open.region.ruins[Number(ruin)]?.base ?? 0)}.
              </b>{' '}
              {wordRace(campaign, open, race)}. The first to the bottom win {wordMoney(racePrize)}
              {open.story.feud?.chapter && ` and ${sway.race} sway`}, and save its secret.
            </span>
          </li>
        ))}
        {closures.map(([site, closure]) => (
          <li key={site}>
            <Icon name="lock" />
            <span>
              <b>{wordSite(open, site)}</b> is {wordClosure(closure)}. A {closure.cause === 'seal' ? 'dig' : 'bridge'}{' '}
              would open it at once.
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The referee's copy of all that is still to come. */
function Prompt({ script: { arc, nextSlide, buried, legacy } }: { script: Script }) {
  return (
    <section class="stack">
      <h3 class="paper-title">For the referee alone</h3>
      <Facts
        facts={{
          Feud: `${arc.title}. ${arc.text}`,
          'Next slide': wordMonth(nextSlide),
          'Next ruin': buried[0]?.name,
          Legacy: `${legacy.title}. ${legacy.text}`,
        }}
      />
      {arc.chapters.map(({ title, text, town, site, outcomes }, index) => (
        <Fold key={title} title={`${index + 1}: ${title}`}>
          <p>{text}</p>
          {[town, site].map((scene) => (
            <div key={scene.title} class="stack">
              <p class="tale">{scene.text}</p>
              <Facts
                facts={Object.fromEntries(
                  scene.stances.map(({ label, success, failure }) => [
                    label,
                    failure ? `${success} Or: ${failure}` : success,
                  ]),
                )}
              />
            </div>
          ))}
          <Facts facts={Object.fromEntries(Object.values(outcomes).map((outcome) => [outcome.title, outcome.text]))} />
        </Fold>
      ))}
    </section>
  );
}

export function StoryDialog({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { open, referee } = campaign;
  const { feud } = open.story;
  const ending = feud && !feud.chapter ? feud.past.at(-1) : undefined;
  return (
    <Dialog title={feud?.title ?? 'The story'} wide onClose={() => ui.show(null)}>
      <div class="papers">
        {!feud && <Blank>The barons and the tycoons are being civil to one another. It cannot last.</Blank>}
        {feud?.chapter && <Present ui={ui} feud={feud} chapter={feud.chapter} />}
        {ending && <VerdictCard campaign={campaign} verdict={ending} />}
        <Ground ui={ui} />
        <Button onClick={() => ui.show({ is: 'works' })}>
          <Glyph name="story:works" />
          Works, and who built them
        </Button>
        {feud && (
          <Fold title="The story so far">
            <p>{feud.text}</p>
            {feud.past
              .filter((verdict) => verdict !== ending)
              .map((verdict) => (
                <VerdictCard key={verdict.title} campaign={campaign} verdict={verdict} />
              ))}
            {feud.chapter && <p>{feud.chapter.text}</p>}
          </Fold>
        )}
        {referee?.script && <Prompt script={referee.script} />}
      </div>
    </Dialog>
  );
}
