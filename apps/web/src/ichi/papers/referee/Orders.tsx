// The referee's forms: news, a call for help, and a grant.
import { type SeatId, tidy } from '@monster-trainer/engine/core';
import {
  type Grant,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  type Order,
  type Place,
  type Tag,
  TEXT_LIMITS,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { Form, Picks, picksOf, TextField } from '../../../ui/fields.tsx';
import { toast } from '../../../ui/toasts.tsx';
import { nameOf, type Sitting } from '../../sitting.ts';
import { Select, TagSelect } from '../controls.tsx';
import { Blank } from '../parts.tsx';

/** Says so when it has gone through, since the log may be out of sight. */
async function give(sitting: Sitting, order: Order, done: string): Promise<boolean> {
  const given = await sitting.order(order);
  if (given) toast(done);
  return given;
}

function NewsForm({ sitting }: { sitting: Sitting }) {
  const [text, setText] = useState('');
  const submit = async () => {
    if (await give(sitting, { type: 'postNews', text: tidy(text) }, 'The news is on the board.')) setText('');
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">News</h3>
      <TextField long label="What everyone should hear" value={text} limit={TEXT_LIMITS.text} onInput={setText} />
      <Button submit icon="write" disabled={!tidy(text) || sitting.sending}>
        Post the news
      </Button>
    </Form>
  );
}

function CallForm({ sitting }: { sitting: Sitting }) {
  const towns = Object.entries(sitting.open.region.settlements).map(([at, { name }]): [Place, string] => [
    Number(at),
    name,
  ]);
  const [place, setPlace] = useState(towns[0]?.[0] ?? 0);
  const [tag, setTag] = useState<Tag>('mend');
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  const submit = async () => {
    const order = { type: 'postCall', place, tag, title: tidy(title), text: tidy(text) } as const;
    if (!(await give(sitting, order, 'The call is on the board.'))) return;
    setTitle('');
    setText('');
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">A call for help</h3>
      <TextField label="Title" value={title} limit={TEXT_LIMITS.title} onInput={setTitle} />
      <TextField long label="What the homesteader needs" value={text} limit={TEXT_LIMITS.text} onInput={setText} />
      <div class="pair">
        <Select label="Settlement" options={towns} value={place} onPick={setPlace} />
        <TagSelect label="Check" value={tag} onPick={setTag} />
      </div>
      <Button submit icon="write" disabled={!tidy(title) || !tidy(text) || sitting.sending}>
        Post the call
      </Button>
    </Form>
  );
}

const GRANTS = picksOf<Grant['is']>({ xp: 'XP', rank: 'Rank', money: 'Money', item: 'Item' });
const ITEM_OPTIONS = ITEM_IDS.map((id): [ItemId, string] => [id, ITEMS[id].name]);

function GrantForm({ sitting }: { sitting: Sitting }) {
  const { trainers, rulings } = sitting.open;
  const [picked, setPicked] = useState<{ seat?: SeatId; legamon?: string }>({});
  const [is, setIs] = useState<Grant['is']>('xp');
  const [item, setItem] = useState<ItemId>('kebble');
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useState('');
  const trainer = trainers[picked.seat ?? ''] ?? Object.values(trainers)[0];
  if (!trainer) return <Blank>There is no trainer to grant anything to yet.</Blank>;
  const { seat, team } = trainer;
  const legamon = (team.find(({ id }) => id === picked.legamon) ?? team[0])?.id ?? '';
  const dockable = is === 'rank' || is === 'money';
  const least = dockable ? -rulings.mostGranted : 1;
  const amount = /^\s*[-+−]?\d+\s*$/.test(typed) ? Number(typed.replace('−', '-')) : 0;
  const valid = amount !== 0 && amount >= least && amount <= rulings.mostGranted;
  const submit = async () => {
    const grant: Grant = is === 'xp' ? { is, amount, legamon } : is === 'item' ? { is, amount, item } : { is, amount };
    if (!(await give(sitting, { type: 'grant', seat, grant, reason: tidy(reason) }, 'Granted, and logged.'))) return;
    setTyped('');
    setReason('');
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">A grant</h3>
      <Picks hideLabel label="What to grant" picks={GRANTS} value={is} onPick={setIs} />
      <div class="pair">
        <Select
          label="Trainer"
          options={Object.keys(trainers).map((each) => [each, nameOf(sitting, each)])}
          value={seat}
          onPick={(each) => setPicked({ seat: each })}
        />
        {is === 'xp' && (
          <Select
            label="Legamon"
            options={team.map(({ id, name, level }) => [id, `${name}, level ${level}`])}
            value={legamon}
            onPick={(id) => setPicked({ seat, legamon: id })}
          />
        )}
        {is === 'item' && <Select label="Which item" options={ITEM_OPTIONS} value={item} onPick={setItem} />}
        <TextField
          label={dockable ? 'Amount (minus takes away)' : 'Amount'}
          value={typed}
          problem={
            typed && typed !== '-' && !valid
              ? `A whole number from ${least} to ${rulings.mostGranted}${dockable ? ', but not 0' : ''}.`
              : undefined
          }
          onInput={setTyped}
        />
      </div>
      <TextField label="Reason, for everyone to read" value={reason} limit={TEXT_LIMITS.text} onInput={setReason} />
      <Button submit icon="coins" disabled={!valid || sitting.sending}>
        Grant
      </Button>
    </Form>
  );
}

export const Orders = ({ sitting }: { sitting: Sitting }) => (
  <div class="desk-forms">
    <NewsForm sitting={sitting} />
    <CallForm sitting={sitting} />
    <GrantForm sitting={sitting} />
  </div>
);
