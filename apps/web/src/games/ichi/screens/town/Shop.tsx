// The general store: every item by shelf, the town's manuals, and selling.

import {
  buyBackOf,
  countOf,
  curioId,
  ITEMS,
  type Item,
  isItem,
  type OwnTrainer,
  priceOf,
  type Thing,
  waresAt,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { UndoRow } from '../../../../table/play/undo.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picks, picksOf, Select } from '../../../../ui/fields.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { placeName, thingName, wordMoney, wordThings } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered, mostOf, optionsOf } from '../legal.ts';
import { Pack } from '../sheets/Pack.tsx';
import { Purse } from '../sheets/TrainerSheet.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { useSteadyRows, Ware } from './Ware.tsx';

type Shelf = Item['shelf'] | 'manuals' | 'curios' | 'sell';

const shelfOf = (thing: Thing): Shelf => (isItem(thing) ? ITEMS[thing].shelf : curioId(thing) ? 'curios' : 'manuals');

const SHELVES = picksOf<Shelf>({
  survival: 'Trail gear',
  block: 'Blocks',
  healing: 'Remedies',
  syrum: 'Syrums',
  gift: 'Gifts',
  held: 'Held items',
  manuals: 'Manuals',
  curios: 'Curios',
  sell: 'Sell',
});

const MOST_AT_ONCE = 30;

interface SaleProps {
  campaign: CampaignContext;
  trainer: OwnTrainer;
  type: 'buy' | 'sell';
  thing: Thing;
}

function Sale({ campaign, trainer, type, thing }: SaleProps) {
  const { open, choices } = campaign;
  const [wanted, setWanted] = useState(1);
  const most = Math.min(MOST_AT_ONCE, mostOf(choices, { type, thing, count: 1 }));
  const command = { type, thing, count: Math.min(wanted, most) };
  const price = wordMoney(command.count * (type === 'sell' ? buyBackOf : priceOf)(open, thing));
  const verb = type === 'sell' ? 'Sell' : 'Buy';
  const owned = countOf(trainer.pack, thing) + countOf(trainer.stored, thing);
  return (
    <Ware
      campaign={campaign}
      thing={thing}
      held={owned > 0 || type === 'sell' ? `You have ${owned || 'none'}` : ''}
      shut={isOffered(choices, command) ? whyNot(campaign, command) : null}
    >
      <Select
        hideLabel
        class="field select quantity"
        label={`How many: ${thingName(open.almanac, thing)}`}
        options={Array.from({ length: most }, (_, at): [number, string] => [at + 1, `× ${at + 1}`])}
        value={command.count}
        disabled={most === 1}
        onPick={setWanted}
      />
      <Deed
        campaign={campaign}
        command={command}
        label={`${verb} ${wordThings(open.almanac, thing, command.count)} for ${price}`}
        terse
        onDone={() => setWanted(1)}
      >
        {verb} {price}
      </Deed>
    </Ware>
  );
}

function Wares({ campaign, trainer, shelf }: Pick<SaleProps, 'campaign' | 'trainer'> & { shelf: Shelf }) {
  const type = shelf === 'sell' ? 'sell' : 'buy';
  const wares = useSteadyRows(
    type === 'sell'
      ? optionsOf(campaign.choices, 'sell').map(({ command }) => command.thing)
      : waresAt(campaign.open, trainer.place).filter((thing) => shelfOf(thing) === shelf),
  );
  return (
    <ul class="wares shelves">
      {wares.map((thing) => (
        <Sale key={thing} campaign={campaign} trainer={trainer} type={type} thing={thing} />
      ))}
      {wares.length === 0 && (
        <li class="aside">
          {type === 'sell'
            ? 'You have nothing that the store would buy.'
            : 'Training Manuals are sold only in gym towns.'}
        </li>
      )}
    </ul>
  );
}

export function Shop({ ui, trainer }: { ui: UiState; trainer: OwnTrainer }) {
  const { campaign } = ui;
  const { open } = campaign;
  const [shelf, setShelf] = useState<Shelf>('survival');
  const hasCurios = Object.values(open.almanac.curios).some(({ sold }) => sold);
  const shelves = SHELVES.filter(({ value }) => value !== 'curios' || hasCurios);
  return (
    <Dialog
      footer={<UndoRow />}
      title={`${placeName(open, trainer.place)} general store`}
      wide
      onClose={() => ui.show(null)}
    >
      <div class="till">
        <span role="status">
          <Purse money={trainer.money} />
        </span>
        <Pack almanac={open.almanac} pack={trainer.pack} />
      </div>
      <Picks label="Shelf" hideLabel picks={shelves} value={shelf} onPick={setShelf} />
      <Wares key={shelf} campaign={campaign} trainer={trainer} shelf={shelf} />
      <Deed campaign={campaign} command={{ type: 'clinic' }}>
        <Glyph name="clinic" />
        Visit the free clinic
      </Deed>
    </Dialog>
  );
}
