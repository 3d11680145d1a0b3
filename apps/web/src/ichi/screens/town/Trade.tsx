// Proposing a gift or a trade.
import { choiceFor, type Range, type SeatId } from '@monster-trainer/engine/core';
import {
  type Companion,
  type Lot,
  NOTHING,
  type Open,
  type OwnTrainer,
  type Thing,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { named } from '../../../words/terms.ts';
import { Glyph } from '../../Glyph.tsx';
import { Select } from '../../papers/controls.tsx';
import { nameOf } from '../../sitting.ts';
import { thingName } from '../../words/terms.ts';
import { Deed } from '../Deed.tsx';
import type { Desk } from '../desk.ts';
import { isEmpty, wordLot } from './lots.ts';

interface AmountProps {
  label: string;
  value: number;
  least: number;
  range: Range | undefined;
  onChange(value: number): void;
}

function Amount({ label, value, least, range, onChange }: AmountProps) {
  const most = range?.kind === 'integer' ? range.max : least;
  const [blank, setBlank] = useState(false);
  const change = (text: string) => {
    const digits = text.replace(/\D/g, '');
    setBlank(digits === '');
    onChange(Math.max(least, Math.min(most, Number(digits))));
  };
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={blank || value === 0 ? '' : value}
        placeholder={String(least)}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}

interface LotFormProps {
  legend: string;
  open: Open;
  lot: Lot;
  range: Range | undefined;
  team: Companion[];
  onChange(lot: Lot): void;
}

function LotForm({ legend, open, lot, range, team, onChange }: LotFormProps) {
  const fields = range?.kind === 'fields' ? range.fields : {};
  const things = fields.thing?.kind === 'oneOf' ? (fields.thing.values as (Thing | null)[]) : [null];
  return (
    <fieldset class="lot">
      <legend>{legend}</legend>
      <Amount
        label="Money"
        value={lot.money}
        least={0}
        range={fields.money}
        onChange={(money) => onChange({ ...lot, money })}
      />
      <Select
        label="Item"
        options={things.map((thing) => [thing, thing ? thingName(open.almanac, thing) : 'None'])}
        value={lot.thing}
        onPick={(thing) => onChange({ ...lot, thing, count: thing ? 1 : 0 })}
      />
      {lot.thing && (
        <Amount
          label="How many"
          value={lot.count}
          least={1}
          range={fields.count}
          onChange={(count) => onChange({ ...lot, count })}
        />
      )}
      <Select<string | null>
        label="Legamon"
        options={[
          [null, 'None'],
          ...team.map(({ id, name, level }): [string, string] => [id, `${name}, level ${level}`]),
        ]}
        value={lot.legamon}
        onPick={(legamon) => onChange({ ...lot, legamon })}
      />
    </fieldset>
  );
}

export function Trade({ desk, trainer, to }: { desk: Desk; trainer: OwnTrainer; to: SeatId }) {
  const { sitting } = desk;
  const { open } = sitting;
  const [give, setGive] = useState(NOTHING);
  const [take, setTake] = useState(NOTHING);
  const command = { type: 'proposeTrade', to, give, take } as const;
  const ranges = choiceFor(sitting.choices, command)?.ranges;
  const theirs = open.trainers[to]?.team ?? [];
  const name = named(nameOf(sitting, to));
  return (
    <Dialog title={`Give or trade with ${name}`} onClose={() => desk.show(null)}>
      <div class="lots">
        <LotForm legend="You give" open={open} lot={give} range={ranges?.give} team={trainer.team} onChange={setGive} />
        <LotForm legend="You ask for" open={open} lot={take} range={ranges?.take} team={theirs} onChange={setTake} />
      </div>
      <p class="aside">
        Ask for nothing, and it is a gift. A legamon that changes hands starts again at Bond 1. The offer stands until
        the month ends.
      </p>
      {!(isEmpty(give) && isEmpty(take)) && (
        <Deed sitting={sitting} command={command} main onDone={() => desk.show(null)}>
          <Glyph name={isEmpty(take) ? 'gift' : 'trade'} />
          Offer {wordLot(sitting, give)} {isEmpty(take) ? 'as a gift' : `for ${wordLot(sitting, take)}`}
        </Deed>
      )}
    </Dialog>
  );
}
