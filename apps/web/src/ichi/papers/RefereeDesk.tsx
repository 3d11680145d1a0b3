// The referee's desk: all that is hidden, and the referee's orders.
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../ui/fields.tsx';
import type { Sitting } from '../sitting.ts';
import { RefereesDesigns } from './Designs.tsx';
import { Blank } from './parts.tsx';
import { Dossiers } from './referee/Dossiers.tsx';
import { Orders } from './referee/Orders.tsx';
import { Surveys } from './referee/Surveys.tsx';

export function RefereeDesk({ sitting }: { sitting: Sitting }) {
  const { behind } = sitting;
  const waiting = Object.keys(behind?.designs ?? {}).length;
  const drawers = {
    orders: 'Orders',
    trainers: 'Trainers',
    world: 'World',
    designs: `Designs${waiting ? ` (${waiting})` : ''}`,
  };
  const [drawer, setDrawer] = useState<keyof typeof drawers>('orders');
  if (!behind) return <Blank>This desk is the referee’s.</Blank>;
  return (
    <div class="papers">
      <Picks hideLabel label="Drawer" picks={picksOf(drawers)} value={drawer} onPick={setDrawer} />
      {drawer === 'orders' && <Orders sitting={sitting} />}
      {drawer === 'trainers' && <Dossiers sitting={sitting} behind={behind} />}
      {drawer === 'world' && <Surveys sitting={sitting} wilds={behind.wilds} />}
      {drawer === 'designs' && <RefereesDesigns sitting={sitting} />}
    </div>
  );
}
