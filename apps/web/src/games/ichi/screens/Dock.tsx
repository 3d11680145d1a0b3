// The papers that lie along the edge of the table.

import { inboxCount } from '@monster-trainer/engine/ichi';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { Glyph } from '../art/Glyph.tsx';
import type { CampaignContext } from './context.ts';
import { optionsOf } from './legal.ts';
import { mayBeAway } from './post/ByPost.tsx';
import type { InfoPage, UiState } from './ui-state.ts';

export const PAPER_NAMES: Record<InfoPage, string> = {
  notices: 'Notice board',
  standings: 'Standings',
  bracket: 'IPRIC',
  gazette: 'Gazette',
  journal: 'Journal',
  legamonicon: 'Legamonicon',
  discoveries: 'Discoveries',
  people: 'People',
  designs: 'Designs',
  referee: 'Referee',
};

const NAMES = { ...PAPER_NAMES, story: 'The story', trainers: 'Trainers', away: 'Time away', host: 'Host' };

type Entry = [is: keyof typeof NAMES, picture: JSX.Element, wanted: boolean, waiting?: number];

/** What waits for this person's verdict: a player's designs to judge, or the referee's whole inbox. */
export function toJudge({ choices, referee }: CampaignContext): number {
  if (referee) return inboxCount(referee);
  return new Set(optionsOf(choices, 'judge').map(({ command }) => command.design)).size;
}

function entriesFor(campaign: CampaignContext): Entry[] {
  const { open, own, trainer, referee, host, code, choices } = campaign;
  const live = open.phase !== 'over';
  const answers = [...optionsOf(choices, 'answerCall'), ...optionsOf(choices, 'rescue')];
  const notices = answers.filter(({ shut }) => !shut).length;
  return [
    ['notices', <Glyph key="" name="notices" />, live, notices],
    [
      'story',
      <Glyph key="" name="story:feud" />,
      open.story.feud !== null || referee !== null,
      own?.story.audiences.length,
    ],
    ['trainers', <Icon key="" name="people" />, true],
    ['standings', <Glyph key="" name="ranking" />, live],
    ['bracket', <Glyph key="" name="league" />, open.bracket !== null],
    ['gazette', <Glyph key="" name="newspaper" />, code !== ''],
    ['journal', <Glyph key="" name="diary" />, own !== null],
    ['legamonicon', <Glyph key="" name="index" />, trainer !== null],
    ['people', <Glyph key="" name="hat" />, trainer !== null],
    ['discoveries', <Glyph key="" name="tablet" />, trainer !== null],
    ['designs', <Glyph key="" name="drafting" />, live && trainer !== null, toJudge(campaign)],
    ['referee', <Glyph key="" name="gavel" />, referee !== null, toJudge(campaign)],
    ['away', <Icon key="" name="timer" />, mayBeAway(campaign)],
    ['host', <Icon key="" name="crown" />, live && host],
  ];
}

/** How many buttons a phone's rows of three widen at the end, by the number left over: one alone becomes two pairs. */
const IN_PAIRS = [0, 4, 2];

/** A wide screen has one row if there is room, and otherwise two even ones. */
export function Dock({ ui }: { ui: UiState }) {
  const entries = entriesFor(ui.campaign).filter(([, , wanted]) => wanted);
  const firstPaired = entries.length - (IN_PAIRS[entries.length % 3] ?? 0);
  const buttons = entries.map(([is, picture, , waiting = 0], index) => (
    <button key={is} type="button" data-paired={index >= firstPaired} onClick={() => ui.show({ is })}>
      {picture}
      {NAMES[is]}
      {waiting > 0 && (
        <b class="tag gold">
          <span class="unseen">: </span>
          {waiting}
        </b>
      )}
    </button>
  ));
  const half = Math.ceil(buttons.length / 2);
  return (
    <nav class="dock" aria-label="Papers">
      <div style={{ flexGrow: half }}>{buttons.slice(0, half)}</div>
      <div style={{ flexGrow: buttons.length - half }}>{buttons.slice(half)}</div>
    </nav>
  );
}
