// The general store: every item by shelf, the town's manuals, and selling.
import {
  buyBackOf,
  countOf,
  ITEMS,
  type Item,
  isItem,
  type OwnTrainer,
  priceOf,
  type Thing,
  waresAt,
} from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Picks, picksOf } from '../../../ui/fields.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { Glyph } from '../../Glyph.tsx';
import type { Sitting } from '../../sitting.ts';
import { placeName, thingAbout, thingName, wordMoney } from '../../words/terms.ts';
import { Deed } from '../Deed.tsx';
import { type Desk, whyNot } from '../desk.ts';
import { optionsOf } from '../legal.ts';
import { Pack } from '../sheets/Pack.tsx';
import { Purse } from '../sheets/TrainerSheet.tsx';
import './town.css';

type Shelf = Item['shelf'] | 'manuals' | 'sell';

const SHELVES = picksOf<Shelf>({
  survival: 'Trail gear',
  block: 'Blocks',
  healing: 'Remedies',
  syrum: 'Syrums',
  gift: 'Gifts',
  held: 'Held items',
  manuals: 'Manuals',
  sell: 'Sell',
});

interface WareProps {
  sitting: Sitting;
  thing: Thing;
  count: number;
  shut?: string | null;
  children: ComponentChildren;
}

export const Ware = ({ sitting: { open }, thing, count, shut, children }: WareProps) => (
  <li class="ware">
    <ThingIcon thing={thing} />
    <div>
      <b>{thingName(open.almanac, thing)}</b> {count > 0 && <span class="tag">× {count}</span>}
      <p class="aside">{thingAbout(open.almanac, thing)}</p>
      {shut && <p class="aside ware-shut">{shut}</p>}
    </div>
    {children}
  </li>
);

function waresOn(shelf: Shelf, { open, choices }: Sitting, trainer: OwnTrainer): Thing[] {
  if (shelf === 'sell') return optionsOf(choices, 'sell').map(({ command }) => command.thing);
  return waresAt(open.region, trainer.place).filter(
    (thing) => (isItem(thing) ? ITEMS[thing].shelf : 'manuals') === shelf,
  );
}

export function Shop({ desk, trainer }: { desk: Desk; trainer: OwnTrainer }) {
  const { sitting } = desk;
  const { open } = sitting;
  const [shelf, setShelf] = useState<Shelf>('survival');
  const selling = shelf === 'sell';
  const wares = waresOn(shelf, sitting, trainer);
  return (
    <Dialog title={`${placeName(open, trainer.place)} general store`} wide onClose={() => desk.show(null)}>
      <div class="till">
        <span role="status">
          <Purse money={trainer.money} />
        </span>
        <Pack almanac={open.almanac} pack={trainer.pack} />
      </div>
      <Picks label="Shelf" hideLabel picks={SHELVES} value={shelf} onPick={setShelf} />
      <ul class="wares shelves">
        {wares.map((thing) => {
          const command = { type: selling ? 'sell' : 'buy', thing, count: 1 } as const;
          const price = wordMoney((selling ? buyBackOf : priceOf)(open.rulings, thing));
          const label = `${selling ? 'Sell' : 'Buy'} ${thingName(open.almanac, thing)} for ${price}`;
          const shut = whyNot(sitting, command);
          return (
            <Ware
              key={thing}
              sitting={sitting}
              thing={thing}
              count={countOf(trainer.pack, thing) + countOf(trainer.stored, thing)}
              shut={shut}
            >
              <Deed sitting={sitting} command={command} label={label} terse>
                {selling && '+'}
                {price}
              </Deed>
            </Ware>
          );
        })}
        {wares.length === 0 && (
          <li class="aside">
            {selling ? 'You have nothing that the store would buy.' : 'Training Manuals are sold only in gym towns.'}
          </li>
        )}
      </ul>
      <Deed sitting={sitting} command={{ type: 'clinic' }}>
        <Glyph name="clinic" />
        Visit the free clinic
      </Deed>
    </Dialog>
  );
}
