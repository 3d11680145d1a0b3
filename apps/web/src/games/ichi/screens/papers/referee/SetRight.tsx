// Setting one thing right on a trainer's sheet, with a reason that everyone reads.
import { tidy } from '@monster-trainer/engine/core';
import {
  bodiesOf,
  type Correction,
  ITEM_IDS,
  MAX_LEVEL,
  type RefereeView,
  rangeOf,
  TEXT_LIMITS,
  type Thing,
  type Trainer,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { useDraft } from '../../../../../ui/draft.ts';
import { Form, Select, TextField } from '../../../../../ui/fields.tsx';
import { named } from '../../../../../ui/text.ts';
import { thingName } from '../../../words/terms.ts';
import { type CampaignContext, nameOf } from '../../context.ts';
import { give, unless } from './give.ts';

const FIELDS: Record<Correction['is'], string> = {
  money: 'Money',
  rank: 'Rank',
  thing: 'Something in the pack',
  injuries: 'Injuries',
  scars: 'Lasting injuries',
  hp: 'A legamon’s hp',
  xp: 'A legamon’s XP',
  bond: 'A legamon’s Bond',
  legamon: 'Give a legamon',
  badge: 'A badge',
  place: 'Where they are',
  major: 'Give back the major action',
  minor: 'Give back the minor action',
  recall: 'Bring them back to town',
  rest: 'A full rest',
};

interface SetRightProps {
  campaign: CampaignContext;
  referee: RefereeView;
  trainer: Trainer;
}

type Named = [id: string, text: string];

/** What a correction of this kind must name, if anything. */
function subjectsOf({ campaign: { open }, referee, trainer }: SetRightProps, is: Correction['is']): Named[] {
  const towns = Object.entries(open.region.settlements);
  const namesIn = (table: Record<string, { name: string }>) =>
    Object.entries(table).map(([id, { name }]): Named => [id, name]);
  switch (is) {
    case 'thing': {
      const things = [...new Set<Thing>([...thingsIn(trainer.pack), ...ITEM_IDS])];
      const made = namesIn(bodiesOf(referee.creations, 'item')).map(([id, name]): Named => [`curio:${id}`, name]);
      return [...new Map([...things.map((thing): Named => [thing, thingName(open.almanac, thing)]), ...made])];
    }
    case 'hp':
    case 'xp':
    case 'bond':
      return trainer.team.map(({ id, name, level }) => [id, `${name}, level ${level}`]);
    case 'legamon':
      return namesIn({ ...bodiesOf(referee.creations, 'species'), ...open.almanac.species });
    case 'badge':
      return towns.flatMap(([place, { name, gym }]): Named[] =>
        gym ? [[place, `${trainer.badges.includes(Number(place)) ? 'Take away' : 'Give'} ${name}’s`]] : [],
      );
    case 'place':
      return towns.flatMap(([place, { name }]): Named[] => (Number(place) === trainer.place ? [] : [[place, name]]));
    default:
      return [];
  }
}

function correctionOf(trainer: Trainer, is: Correction['is'], subject: string, to: number): Correction {
  switch (is) {
    case 'thing':
      return { is, thing: subject as Thing, to };
    case 'hp':
    case 'xp':
    case 'bond':
      return { is, legamon: subject, to };
    case 'legamon':
      return { is, species: subject, level: to };
    case 'badge':
      return { is, place: Number(subject), held: !trainer.badges.includes(Number(subject)) };
    case 'place':
      return { is, place: Number(subject) };
    case 'money':
    case 'rank':
    case 'injuries':
    case 'scars':
      return { is, to };
    default:
      return { is };
  }
}

/** As people type it: "1,200", "１２００" or "1200c". */
function wholeNumber(typed: string): number {
  const digits = typed.normalize('NFKC').replace(/[\s,]|c\s*$/gi, '');
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

export function SetRight(props: SetRightProps) {
  const { campaign, trainer } = props;
  const { seat } = trainer;
  const [is, setIs] = useState<Correction['is']>('money');
  const [picked, pick] = useState('');
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useDraft(`right:${seat}`, '');
  const subjects = subjectsOf(props, is);
  const [subject = ''] = subjects.find(([id]) => id === picked) ?? subjects[0] ?? [];
  const number = wholeNumber(typed);
  const correction = correctionOf(trainer, is, subject, number);
  const levels = is === 'legamon' ? { now: null, min: 1, max: MAX_LEVEL } : null;
  const range = 'to' in correction ? rangeOf(trainer, correction) : levels;
  const valid = !range || (number >= range.min && number <= range.max);
  const submit = async () => {
    const order = { type: 'setRight', seat, trainer: trainer.id ?? null, correction, reason: tidy(reason) } as const;
    if (!(await give(campaign, order, 'Set right, and on the record.'))) return;
    setTyped(unless(typed));
    setReason(unless(reason));
  };
  return (
    <Form class="stack paper-card" onSubmit={submit}>
      <h4>Set {named(nameOf(campaign, seat))} right</h4>
      <div class="pair">
        <Select
          label="What to set right"
          options={Object.entries(FIELDS) as [Correction['is'], string][]}
          value={is}
          onPick={setIs}
        />
        {subjects.length > 0 && <Select label="Which" options={subjects} value={subject} onPick={pick} />}
        {range && (
          <TextField
            label={range.now === null ? 'Its level' : `It should be (now ${range.now.toLocaleString('en-GB')})`}
            value={typed}
            problem={
              typed && !valid ? `A whole number from ${range.min} to ${range.max.toLocaleString('en-GB')}.` : undefined
            }
            onInput={setTyped}
          />
        )}
      </div>
      <TextField label="Why, for the record" value={reason} limit={TEXT_LIMITS.text} onInput={setReason} />
      <Button submit icon="tick" disabled={!valid || !tidy(reason)}>
        Set it right
      </Button>
    </Form>
  );
}
