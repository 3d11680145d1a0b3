// Spare things and boarded legamon, which any settlement can reach.

import {
  countOf,
  type Inventory,
  type Legamon,
  type OwnTrainer,
  type Thing,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { UndoRow } from '../../../../table/play/undo.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { thingName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { mostOf } from '../legal.ts';
import { LegamonCard } from '../sheets/LegamonCard.tsx';
import { Pack } from '../sheets/Pack.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { useSteadyRows, Ware } from './Ware.tsx';

function Shift({ campaign, type, thing }: { campaign: CampaignContext; type: 'store' | 'fetch'; thing: Thing }) {
  const verb = type === 'store' ? 'Store' : 'Fetch';
  const one = { type, thing, count: 1 };
  const most = mostOf(campaign.choices, one);
  const name = thingName(campaign.open.almanac, thing);
  return (
    <>
      {most > 1 && (
        <Deed campaign={campaign} command={{ ...one, count: most }} label={`${verb} ${most} ${name}`} terse>
          {verb} {most}
        </Deed>
      )}
      <Deed campaign={campaign} command={one} label={`${verb} ${name}`} terse>
        {verb}
      </Deed>
    </>
  );
}

function Things({ campaign, things, type }: { campaign: CampaignContext; things: Inventory; type: 'store' | 'fetch' }) {
  const rows = useSteadyRows(thingsIn(things));
  return (
    <ul class="wares">
      {rows.map((thing) => {
        const count = countOf(things, thing);
        const shut = count > 0 ? whyNot(campaign, { type, thing, count: 1 }) : null;
        return (
          <Ware key={thing} campaign={campaign} thing={thing} held={`${count || 'None'} here`} shut={shut}>
            <Shift campaign={campaign} type={type} thing={thing} />
          </Ware>
        );
      })}
      {rows.length === 0 && <li class="aside">No items.</li>}
    </ul>
  );
}

function Stalls({ ui, legamon, type }: { ui: UiState; legamon: Legamon[]; type: 'board' | 'collect' }) {
  const verb = type === 'board' ? 'Board' : 'Collect';
  return (
    <ul class="stalls">
      {legamon.map((one) => (
        <li key={one.id}>
          <LegamonCard
            almanac={ui.shown.open.almanac}
            legamon={one}
            onOpen={() => ui.show({ is: 'legamon', id: one.id })}
          />
          <Deed campaign={ui.campaign} command={{ type, legamon: one.id }} label={`${verb} ${one.name}`}>
            {verb}
          </Deed>
        </li>
      ))}
      {legamon.length === 0 && <li class="aside">No legamon.</li>}
    </ul>
  );
}

export function Storage({ ui, trainer }: { ui: UiState; trainer: OwnTrainer }) {
  const { campaign } = ui;
  return (
    <Dialog footer={<UndoRow />} title="Storage" wide onClose={() => ui.show(null)}>
      <div class="till">
        <Pack almanac={campaign.open.almanac} pack={trainer.pack} />
      </div>
      <div class="halves">
        <section class="stack">
          <h3>With you</h3>
          <Things campaign={campaign} things={trainer.pack} type="store" />
          <Stalls ui={ui} legamon={trainer.team} type="board" />
        </section>
        <section class="stack">
          <h3>In storage</h3>
          <Things campaign={campaign} things={trainer.stored} type="fetch" />
          <Stalls ui={ui} legamon={trainer.boarded} type="collect" />
        </section>
      </div>
    </Dialog>
  );
}
