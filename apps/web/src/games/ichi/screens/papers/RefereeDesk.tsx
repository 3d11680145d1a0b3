// The referee's desk: what awaits them, what they have made and put into play, their orders, and all that is hidden.

import { inboxCount } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import type { CampaignContext } from '../context.ts';
import { Blank } from './parts.tsx';
import { Dossiers } from './referee/Dossiers.tsx';
import { Inbox } from './referee/Inbox.tsx';
import { InPlay } from './referee/InPlay.tsx';
import { Orders } from './referee/Orders.tsx';
import { Surveys } from './referee/Surveys.tsx';

const Bench = lazily(async () => (await import('./referee/Bench.tsx')).Bench);

export function RefereeDesk({ campaign }: { campaign: CampaignContext }) {
  const { referee } = campaign;
  const waiting = referee ? inboxCount(referee) : 0;
  const drawers = {
    inbox: `Inbox${waiting ? ` (${waiting})` : ''}`,
    workshop: 'Workshop',
    play: 'In play',
    orders: 'Orders',
    trainers: 'Trainers',
    world: 'World',
  };
  const [drawer, setDrawer] = useState<keyof typeof drawers>('inbox');
  if (!referee) return <Blank>This desk is the referee’s.</Blank>;
  const desk = { campaign, referee };
  return (
    <div class="papers desk">
      <Picks hideLabel label="Drawer" picks={picksOf(drawers)} value={drawer} onPick={setDrawer} />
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
