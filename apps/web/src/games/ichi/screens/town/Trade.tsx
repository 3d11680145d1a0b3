// Proposing a gift or a trade.

import { choiceFor, type Range, type SeatId } from '@monster-trainer/engine/core';
import {
  type Companion,
  type Lot,
  NOTHING,
  type OwnTrainer,
  owned,
  type PublicView,
  shortfall,
  type Thing,
} from '@monster-trainer/engine/ichi';
import { useId } from 'preact/hooks';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Select } from '../../../../ui/fields.tsx';
import { useMirror } from '../../../../ui/mirror.ts';
import { named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { isEmpty, wordLot } from '../../words/proposals.ts';
import { thingName } from '../../words/terms.ts';
import { nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import type { UiState } from '../ui-state.ts';

interface AmountProps {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

/** Too large a number is kept as typed, with the reason, and holds up the offer. */
function Amount({ label, value, most, onChange }: AmountProps) {
  const id = useId();
  const { shown, ask } = useMirror(value, onChange);
  return (
    <div class="field">
      <label for={id} class="label">
        {label}
      </label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={shown || ''}
        placeholder="0"
        aria-invalid={value > most}
        onInput={({ currentTarget }) =>
          ask(Number(currentTarget.value.normalize('NFKC').replace(/\D/g, '').slice(0, 9)))
        }
      />
      {value > most && (
        <p class="problem" role="alert">
          {most.toLocaleString('en-GB')} at most.
        </p>
      )}
    </div>
  );
}

interface LotFormProps {
  legend: string;
  open: PublicView;
  lot: Lot;
  range: Range | undefined;
  team: Companion[];
  /** How many of a thing there are to give. Left out for the other's, which are private. */
  stockOf?(thing: Thing): number;
  onChange(lot: Lot): void;
}

const mostIn = (range: Range | undefined): number => (range?.kind === 'integer' ? range.max : Number.POSITIVE_INFINITY);

function LotForm({ legend, open, lot, range, team, stockOf, onChange }: LotFormProps) {
  const fields = range?.kind === 'fields' ? range.fields : {};
  const things = fields.thing?.kind === 'oneOf' ? (fields.thing.values as (Thing | null)[]) : [null];
  return (
    <fieldset class="lot">
      <legend>{legend}</legend>
      <Amount
        label="Money"
        value={lot.money}
        most={mostIn(fields.money)}
        onChange={(money) => onChange({ ...lot, money })}
      />
      <Select
        label="Item"
        options={[...new Set([...things, lot.thing])].map((thing) => [
          thing,
          thing ? `${thingName(open.almanac, thing)}${stockOf ? ` (you have ${stockOf(thing)})` : ''}` : 'None',
        ])}
        value={lot.thing}
        onPick={(thing) => onChange({ ...lot, thing, count: thing ? 1 : 0 })}
      />
      {lot.thing && (
        <Amount
          label="How many"
          value={lot.count}
          most={stockOf?.(lot.thing) ?? mostIn(fields.count)}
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

/** A draft may outlast a legamon's place in the team. */
const stillIn = (team: Companion[], lot: Lot): Lot =>
  team.some(({ id }) => id === lot.legamon) ? lot : { ...lot, legamon: null };

export function Trade({ ui, trainer, to }: { ui: UiState; trainer: OwnTrainer; to: SeatId }) {
  const { campaign } = ui;
  const { open } = campaign;
  const theirs = open.trainers[to]?.team ?? [];
  const [given, setGive, clearGive] = useDraft(`trade:${to}:give`, NOTHING);
  const [asked, setTake, clearTake] = useDraft(`trade:${to}:take`, NOTHING);
  const [give, take] = [stillIn(trainer.team, given), stillIn(theirs, asked)];
  const offered = () => {
    clearGive();
    clearTake();
    ui.show(null);
  };
  const command = { type: 'proposeTrade', to, give, take } as const;
  const ranges = choiceFor(campaign.choices, command)?.ranges;
  const short = shortfall(trainer, give, take);
  const name = named(nameOf(campaign, to));
  return (
    <Dialog title={`Give or trade with ${name}`} onClose={() => ui.show(null)}>
      <div class="lots">
        <LotForm
          legend="You give"
          open={open}
          lot={give}
          range={ranges?.give}
          team={trainer.team}
          stockOf={(thing) => owned(trainer, thing)}
          onChange={setGive}
        />
        <LotForm legend="You ask for" open={open} lot={take} range={ranges?.take} team={theirs} onChange={setTake} />
      </div>
      <p class="aside">
        Ask for nothing, and it is a gift. A legamon that changes hands starts again at Bond 1. The offer stands until
        the month ends.
      </p>
      {!(isEmpty(give) && isEmpty(take)) && (
        <Deed campaign={campaign} command={command} veto={short} main onDone={offered}>
          <Glyph name={isEmpty(take) ? 'gift' : 'trade'} />
          Offer {wordLot(campaign, give)} {isEmpty(take) ? 'as a gift' : `for ${wordLot(campaign, take)}`}
        </Deed>
      )}
    </Dialog>
  );
}
