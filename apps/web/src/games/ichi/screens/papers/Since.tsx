// Greets a returning player with what happened while they were away.
import { fetchJournal } from '@monster-trainer/client/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../../browser/remembered.ts';
import { BASE } from '../../../../route.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { count } from '../../../../ui/text.ts';
import { toast } from '../../../../ui/toasts.tsx';
import { chaptersOf } from '../../words/chronicle.ts';
import type { Missed } from '../../words/since.ts';
import { wordMonth } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Paragraphs } from './parts.tsx';
import './bound.css';

/** A tab that was hidden this long has been left, and not just glanced away from. */
const AWAY_MS = 10 * 60_000;
const MONTHS_TOLD = 4;

const seenKey = (code: string): string => `seen:${code}`;

/** The last move that this person is known to have seen: 0 on their first visit. */
function lastSeen({ code, seat, players }: CampaignContext): number {
  return Math.max(Number(recall(seenKey(code), 0)) || 0, (seat && players[seat]?.lastMove) || 0);
}

/** Whether the tab is in view, and how many times it has come back from a long absence. */
function usePresence(): { visible: boolean; returns: number } {
  const [presence, setPresence] = useState({ visible: !document.hidden, returns: 0 });
  useEffect(() => {
    let left = Date.now();
    const notice = () => {
      const back = !document.hidden && Date.now() - left >= AWAY_MS;
      if (document.hidden) left = Date.now();
      setPresence(({ returns }) => ({ visible: !document.hidden, returns: returns + Number(back) }));
    };
    document.addEventListener('visibilitychange', notice);
    return () => document.removeEventListener('visibilitychange', notice);
  }, []);
  return presence;
}

interface HomecomingProps {
  campaign: CampaignContext;
  visible: boolean;
  /** A tab that slept may not have caught up with the table yet. */
  woken: boolean;
}

function Homecoming({ campaign, visible, woken }: HomecomingProps) {
  const { code, token, seat, move, open, players } = campaign;
  const [after] = useState(() => lastSeen(campaign));
  // A busy server is slow with the journal, and whatever happens meanwhile happens before the player's eyes.
  const [until] = useState(woken ? Infinity : move);
  /** Null until it is known. Nothing counts as seen before it has been read. */
  const [missed, setMissed] = useState<Missed[] | null>(after > 0 && until > after ? null : []);
  useEffect(() => {
    if (missed) return;
    Promise.all([fetchJournal<IchiPlains>(BASE, code, { token, after }), import('../../words/since.ts')]).then(
      ([entries, { missedIn }]) => {
        const unseen = entries.filter((entry) => entry.move <= until);
        setMissed(missedIn(chaptersOf(unseen, { open, players }), seat));
      },
      () => {
        if (move > after) toast('What happened while you were away could not be fetched. The Gazette has it.');
        setMissed([]);
      },
    );
  }, []);
  const caughtUp = missed?.length === 0;
  useLayoutEffect(() => {
    if (caughtUp && visible) remember(seenKey(code), move);
  }, [caughtUp, visible, move]);
  if (!missed?.length) return null;
  const close = () => setMissed([]);
  const earlier = missed.length - MONTHS_TOLD;
  return (
    <Dialog title="While you were away" onClose={close}>
      <div class="papers">
        {earlier > 0 && (
          <p class="aside">The Gazette and your journal have the {count(earlier, 'month')} before these.</p>
        )}
        {missed.slice(-MONTHS_TOLD).map(({ month, began, yours, reports, notices }) => (
          <section key={month} class="stack">
            <h3 class="paper-title">{wordMonth(month)}</h3>
            {began && month === open.month && open.phase === 'month' && <p>A new month has begun.</p>}
            {yours.length > 0 && (
              <div class="diary">
                <h4>From your journal</h4>
                <Paragraphs paragraphs={yours} />
              </div>
            )}
            {reports.length + notices.length > 0 && (
              <ul class="since-lines">
                {[...reports.map(({ text }) => text), ...notices].map((text, index) => (
                  <li key={index}>{text}</li>
                ))}
              </ul>
            )}
          </section>
        ))}
        <Button look="main" onClick={close}>
          Back to the plains
        </Button>
      </div>
    </Dialog>
  );
}

export function Since({ campaign }: { campaign: CampaignContext }) {
  const { visible, returns } = usePresence();
  if (!campaign.code || !(campaign.seat || campaign.referee)) return null;
  return <Homecoming key={`${campaign.code} ${returns}`} campaign={campaign} visible={visible} woken={returns > 0} />;
}
