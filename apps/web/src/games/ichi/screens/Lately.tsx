// What came of the player's last move, laid over the board once its dice have settled.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Prose } from '../../../ui/prose/Prose.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import { type Entry, entriesOf } from '../words/passed.ts';
import type { CampaignContext } from './context.ts';
import './move/trail.css';

interface LatelyProps {
  campaign: CampaignContext;
  playback: CampaignPlayback;
  /** The id of the log's last line before that move. */
  since: number;
}

const Outcomes = ({ entries }: { entries: Entry[] }) => (
  <>
    {entries.map(({ id, kind, text, prose, results }) => (
      <div key={id} class={kind === 'night' ? 'lately-entry night' : 'lately-entry'}>
        {kind === 'night' && <span>{text}</span>}
        {results.map((result, index) => (
          <span key={index} class={`tag ${result.good ? 'good' : 'bad'}`}>
            {result.good && <Icon name="tick" />}
            {result.text}
          </span>
        ))}
        {kind === 'story' && text && <p dir="auto">{text}</p>}
        {prose && <Prose text={prose} />}
      </div>
    ))}
  </>
);

export function Lately({ campaign, playback, since }: LatelyProps) {
  const [read, setRead] = useState(-1);
  const log = playback.log.value;
  // A reconnection starts the log again from history, none of which is news. What comes after it is.
  const restarted = useRef(-1);
  if (!log.some(({ id }) => id === since || id === restarted.current)) restarted.current = log.at(-1)?.id ?? -1;
  const fresh = log.filter(({ id }) => id > Math.max(since, read, restarted.current));
  const all = campaign.seat ? entriesOf(fresh, campaign, campaign.seat) : [];
  // The recap has room for one plain night, and a battle needs its stage.
  const slight =
    all.every(({ kind }) => kind === 'night') &&
    (campaign.own?.battle || (all.length === 1 && all[0]?.results.length === 0));
  const told = slight ? [] : all;
  const last = told.at(-1);
  const card = useRef<HTMLDivElement>(null);
  const [cut, setCut] = useState(false);
  // The dialog keeps what it opened with, whatever other players do meanwhile.
  const [opened, setOpened] = useState<Entry[] | null>(null);
  useLayoutEffect(() => setCut(!!card.current && card.current.scrollHeight > card.current.clientHeight + 1));
  if (opened) {
    const close = () => {
      setRead(opened.at(-1)?.id ?? read);
      setOpened(null);
    };
    return (
      <Dialog title="What happened" onClose={close}>
        <Outcomes entries={opened} />
      </Dialog>
    );
  }
  if (!last || playback.busy.value) return null;
  return (
    <aside class="paper lately" aria-label="What happened">
      <div ref={card} {...{ tabIndex: 0 }}>
        <Outcomes entries={told} />
      </div>
      <span class="lately-buttons">
        <button type="button" class="button quiet round close" aria-label="Put away" onClick={() => setRead(last.id)} />
        {cut && (
          <button type="button" class="button" onClick={() => setOpened(told)}>
            Read all
          </button>
        )}
      </span>
    </aside>
  );
}
