// The referee's desk: all that is hidden, and the referee's orders.
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import type { CampaignContext } from '../context.ts';
import { RefereesDesigns } from './Designs.tsx';
import { Blank } from './parts.tsx';
import { Dossiers } from './referee/Dossiers.tsx';
import { Orders } from './referee/Orders.tsx';
import { Surveys } from './referee/Surveys.tsx';

export function RefereeDesk({ campaign }: { campaign: CampaignContext }) {
  const { referee } = campaign;
  const waiting = Object.keys(referee?.designs ?? {}).length;
  const drawers = {
    orders: 'Orders',
    trainers: 'Trainers',
    world: 'World',
    designs: `Designs${waiting ? ` (${waiting})` : ''}`,
  };
  const [drawer, setDrawer] = useState<keyof typeof drawers>('orders');
  if (!referee) return <Blank>This desk is the referee’s.</Blank>;
  return (
    <div class="papers">
      <Picks hideLabel label="Drawer" picks={picksOf(drawers)} value={drawer} onPick={setDrawer} />
      {drawer === 'orders' && <Orders campaign={campaign} />}
      {drawer === 'trainers' && <Dossiers campaign={campaign} referee={referee} />}
      {drawer === 'world' && <Surveys campaign={campaign} wilds={referee.wilds} />}
      {drawer === 'designs' && <RefereesDesigns campaign={campaign} />}
    </div>
  );
}
