// The referee's desk: what awaits them, what they have made and put into play, their orders, and all that is hidden.

import { inboxCount } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { useLastingDraft } from '../../../../ui/draft.ts';
import { Picks } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import type { CampaignContext } from '../context.ts';
import { Blank } from './parts.tsx';
import { Dossiers } from './referee/Dossiers.tsx';
import { Inbox } from './referee/Inbox.tsx';
import { InPlay } from './referee/InPlay.tsx';
import { Orders } from './referee/Orders.tsx';
import { Surveys } from './referee/Surveys.tsx';
import './referee/desk.css';

const Bench = lazily(async () => (await import('./referee/Bench.tsx')).Bench);

const DRAWERS = [
  ['inbox', 'Inbox', <Glyph key="" name="gavel" />],
  ['workshop', 'Workshop', <Glyph key="" name="drafting" />],
  ['play', 'In play', <Icon key="" name="seek" />],
  ['orders', 'Orders', <Icon key="" name="write" />],
  ['trainers', 'Trainers', <Icon key="" name="people" />],
  ['world', 'World', <Glyph key="" name="ruins" />],
] as const;

type Drawer = (typeof DRAWERS)[number][0];

export function RefereeDesk({ campaign }: { campaign: CampaignContext }) {
  const { referee } = campaign;
  const waiting = referee ? inboxCount(referee) : 0;
  // It opens where it was left, so that a half-written form is found again, unless something awaits.
  const [last, setLast] = useLastingDraft<Drawer>('desk', 'inbox', (stored) =>
    DRAWERS.some(([each]) => each === stored),
  );
  const [drawer, setDrawer] = useState(waiting > 0 ? 'inbox' : last);
  const pick = (picked: Drawer) => {
    setDrawer(picked);
    setLast(picked);
  };
  const picks = DRAWERS.map(([value, name, picture]) => ({
    value,
    content: (
      <>
        {picture}
        {name}
        {value === 'inbox' && waiting > 0 && <b class="tag bad">{waiting}</b>}
      </>
    ),
  }));
  if (!referee) return <Blank>This desk is the referee’s.</Blank>;
  const desk = { campaign, referee };
  return (
    <div class="papers">
      <div class="desk-drawers">
        <Picks<Drawer> hideLabel label="Drawer" picks={picks} value={drawer} onPick={pick} />
      </div>
      {campaign.paused && <p class="aside">The game is paused for the players. Your desk still works.</p>}
      {drawer === 'inbox' && <Inbox {...desk} />}
      {drawer === 'workshop' && <Bench {...desk} />}
      {drawer === 'play' && <InPlay {...desk} />}
      {drawer === 'orders' && <Orders campaign={campaign} />}
      {drawer === 'trainers' && <Dossiers {...desk} />}
      {drawer === 'world' && <Surveys campaign={campaign} wilds={referee.wilds} />}
    </div>
  );
}
