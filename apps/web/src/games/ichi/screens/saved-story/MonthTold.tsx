// One month of the saved story: the reader's own journal, what people wrote at length, and the gazette's news of the rest.
import { type Event, type Season, seasonOf } from '@monster-trainer/engine/ichi';
import { Fragment } from 'preact';
import { format } from '../../../../ui/prose/format.tsx';
import type { Scenery, Sky } from '../../art/scenery.ts';
import { type Chapter, seatsIn } from '../../words/chronicle.ts';
import { editionOf } from '../../words/gazette.ts';
import { journalPage } from '../../words/journal.ts';
import { wordMonth } from '../../words/terms.ts';
import { withoutWritings, writingsIn } from '../../words/writings.ts';
import type { CampaignContext } from '../context.ts';
import { Paragraphs } from '../papers/parts.tsx';
import { Plate } from './Plate.tsx';

const SKIES: Record<Season, Sky> = { thaw: 'clear', scorch: 'heat', frost: 'snow' };

function sceneryOf({ open: { region } }: CampaignContext, month: number, events: Event[]): Scenery {
  if (events.some(({ type }) => type === 'crowned')) return 'arena';
  const outing = events.find((event) => event.type === 'setOut');
  if (outing?.kind === 'ruin') return 'ruin';
  if (!outing && events.some(({ type }) => type === 'gymChallenged')) return 'gym';
  const routes = Object.values(region.routes);
  const taken = routes.find(({ from, to }) =>
    [from, to].some((end) => region.settlements[end]?.name === outing?.towards),
  );
  return (taken ?? routes[month % routes.length])?.land ?? 'plains';
}

export function MonthTold({ campaign, chapter }: { campaign: CampaignContext; chapter: Chapter }) {
  const { open, seat } = campaign;
  const { month } = chapter;
  const rest = { month, lines: withoutWritings(chapter.lines) };
  const { headline, standfirst, cut, reports, notices } = editionOf(rest);
  const journal = seat && journalPage(rest, seat, seat);
  const others = reports.filter((report) => !journal || report.seat !== seat);
  const events = rest.lines
    .map(({ event }) => event)
    .filter((event) => !seat || event.type === 'crowned' || seatsIn(event).includes(seat));
  const lead = open.trainers[seat ?? (cut && 'seat' in cut ? cut.seat : '')]?.team.slice(0, 1) ?? [];
  const figures = [...lead, ...events, cut ?? {}].flatMap((each) =>
    'species' in each && typeof each.species === 'string' ? each.species : [],
  );
  const sky = events.find((event) => event.type === 'dayBroke')?.weather ?? SKIES[seasonOf(month)];
  return (
    <>
      <Plate almanac={open.almanac} scenery={sceneryOf(campaign, month, events)} sky={sky} figures={figures} />
      <div class="story-title">
        <p class="story-month">{wordMonth(month)}</p>
        <h2>{headline}</h2>
        <p>{standfirst}</p>
      </div>
      {journal && journal.paragraphs.length > 0 && (
        <div class="story-journal">
          <Paragraphs paragraphs={journal.paragraphs} />
        </div>
      )}
      {writingsIn(chapter.lines).map(({ heading, parts }, at) => (
        <section key={at} class="story-written">
          <h3>{heading}</h3>
          {parts.map(({ lead, text }, index) => (
            <Fragment key={index}>
              {lead && <h4>{lead}</h4>}
              {text && <div class="prose">{format(text)}</div>}
            </Fragment>
          ))}
        </section>
      ))}
      {others.length + notices.length > 0 && (
        <section class="story-gazette">
          <h3>From the Gazette</h3>
          <div>
            {others.map(({ seat: theirs, name, text }) => (
              <p key={theirs}>
                <b>{name}.</b> {text}
              </p>
            ))}
            {notices.map((notice, at) => (
              <p key={at}>{notice}</p>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
