// Spare things and boarded legamon, which any settlement can reach.
import {
  countOf,
  type Inventory,
  type Legamon,
  type OwnTrainer,
  type Thing,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { Sitting } from '../../sitting.ts';
import { thingName } from '../../words/terms.ts';
import { Deed } from '../Deed.tsx';
import { type Desk, whyNot } from '../desk.ts';
import { mostOf } from '../legal.ts';
import { LegamonCard } from '../sheets/LegamonCard.tsx';
import { Pack } from '../sheets/Pack.tsx';
import { useSteadyRows, Ware } from './Ware.tsx';

function Shift({ sitting, type, thing }: { sitting: Sitting; type: 'store' | 'fetch'; thing: Thing }) {
  const verb = type === 'store' ? 'Store' : 'Fetch';
  const one = { type, thing, count: 1 };
  const most = mostOf(sitting.choices, one);
  const name = thingName(sitting.open.almanac, thing);
  return (
    <>
      {most > 1 && (
        <Deed sitting={sitting} command={{ ...one, count: most }} label={`${verb} ${most} ${name}`} terse>
          {verb} {most}
        </Deed>
      )}
      <Deed sitting={sitting} command={one} label={`${verb} ${name}`} terse>
        {verb}
      </Deed>
    </>
  );
}

function Things({ sitting, things, type }: { sitting: Sitting; things: Inventory; type: 'store' | 'fetch' }) {
  const rows = useSteadyRows(thingsIn(things));
  return (
    <ul class="wares">
      {rows.map((thing) => {
        const count = countOf(things, thing);
        const shut = count > 0 ? whyNot(sitting, { type, thing, count: 1 }) : null;
        return (
          <Ware key={thing} sitting={sitting} thing={thing} held={`${count || 'None'} here`} shut={shut}>
            <Shift sitting={sitting} type={type} thing={thing} />
          </Ware>
        );
      })}
      {rows.length === 0 && <li class="aside">No items.</li>}
    </ul>
  );
}

function Stalls({ desk, legamon, type }: { desk: Desk; legamon: Legamon[]; type: 'board' | 'collect' }) {
  const verb = type === 'board' ? 'Board' : 'Collect';
  return (
    <ul class="stalls">
      {legamon.map((one) => (
        <li key={one.id}>
          <LegamonCard
            almanac={desk.shown.open.almanac}
            legamon={one}
            onOpen={() => desk.show({ is: 'legamon', id: one.id })}
          />
          <Deed sitting={desk.sitting} command={{ type, legamon: one.id }} label={`${verb} ${one.name}`}>
            {verb}
          </Deed>
        </li>
      ))}
      {legamon.length === 0 && <li class="aside">No legamon.</li>}
    </ul>
  );
}

export function Storage({ desk, trainer }: { desk: Desk; trainer: OwnTrainer }) {
  const { sitting } = desk;
  return (
    <Dialog title="Storage" wide onClose={() => desk.show(null)}>
      <div class="till">
        <Pack almanac={sitting.open.almanac} pack={trainer.pack} />
      </div>
      <div class="halves">
        <section class="stack">
          <h3>With you</h3>
          <Things sitting={sitting} things={trainer.pack} type="store" />
          <Stalls desk={desk} legamon={trainer.team} type="board" />
        </section>
        <section class="stack">
          <h3>In storage</h3>
          <Things sitting={sitting} things={trainer.stored} type="fetch" />
          <Stalls desk={desk} legamon={trainer.boarded} type="collect" />
        </section>
      </div>
    </Dialog>
  );
}
