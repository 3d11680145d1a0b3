// The referee's forms: news, a call for help, and a grant.

import { type SeatId, tidy, tidyProse } from '@monster-trainer/engine/core';
import {
  type Grant,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  type Place,
  type Tag,
  TEXT_LIMITS,
} from '@monster-trainer/engine/ichi';
import { Button } from '../../../../../ui/Button.tsx';
import { useDraft, useLastingDraft } from '../../../../../ui/draft.ts';
import { Form, Picks, picksOf, Select, TextField } from '../../../../../ui/fields.tsx';
import { Composer } from '../../../../../ui/prose/Composer.tsx';
import { type CampaignContext, nameOf } from '../../context.ts';
import { TagSelect } from '../controls.tsx';
import { Blank } from '../parts.tsx';
import { give, unless } from './give.ts';

function NewsForm({ campaign }: { campaign: CampaignContext }) {
  const [text, setText] = useLastingDraft('news', '');
  const submit = async () => {
    if (await give(campaign, { type: 'postNews', text: tidyProse(text) }, 'The news is on the board.'))
      setText(unless(text));
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">News</h3>
      <Composer label="What everyone should hear" value={text} onInput={setText} />
      <Button submit icon="write" disabled={!tidy(text)}>
        Post the news
      </Button>
    </Form>
  );
}

function CallForm({ campaign }: { campaign: CampaignContext }) {
  const towns = Object.entries(campaign.open.region.settlements).map(([at, { name }]): [Place, string] => [
    Number(at),
    name,
  ]);
  const [place, setPlace] = useDraft('call:place', towns[0]?.[0] ?? 0);
  const [tag, setTag] = useDraft<Tag>('call:tag', 'mend');
  const [title, setTitle] = useDraft('call:title', '');
  const [text, setText] = useDraft('call:text', '');
  const submit = async () => {
    const order = { type: 'postCall', place, tag, title: tidy(title), text: tidy(text) } as const;
    if (!(await give(campaign, order, 'The call is on the board.'))) return;
    setTitle(unless(title));
    setText(unless(text));
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">A quick call for help</h3>
      <TextField label="Title" value={title} limit={TEXT_LIMITS.title} onInput={setTitle} />
      <TextField long label="What the homesteader needs" value={text} limit={TEXT_LIMITS.text} onInput={setText} />
      <div class="pair">
        <Select label="Settlement" options={towns} value={place} onPick={setPlace} />
        <TagSelect label="Check" value={tag} onPick={setTag} />
      </div>
      <Button submit icon="write" disabled={!tidy(title) || !tidy(text)}>
        Post the call
      </Button>
    </Form>
  );
}

const GRANTS = picksOf<Grant['is']>({ xp: 'XP', rank: 'Rank', money: 'Money', item: 'Item' });
type Named = [id: string, text: string];
const orChoose = (gone: boolean): Named[] => (gone ? [['', 'Gone: choose another']] : []);
const ITEM_OPTIONS = ITEM_IDS.map((id): [ItemId, string] => [id, ITEMS[id].name]);

/** Fixed as soon as anything is typed, so that a grant never passes to whoever comes next in a list. */
interface Grantee {
  seat?: SeatId;
  trainer?: string | null;
  legamon?: string | null;
}

function GrantForm({ campaign }: { campaign: CampaignContext }) {
  const { trainers, rulings } = campaign.open;
  const [picked, setPicked] = useDraft<Grantee>('grant:to', {});
  const [is, setIs] = useDraft<Grant['is']>('grant:kind', 'xp');
  const [item, setItem] = useDraft<ItemId>('grant:item', 'kebble');
  const [typed, setTyped] = useDraft('grant:amount', '');
  const [reason, setReason] = useDraft('grant:reason', '');
  const [first] = Object.keys(trainers);
  if (!first) return <Blank>There is no trainer to grant anything to yet.</Blank>;
  const granteeAt = (seat: SeatId) => ({
    seat,
    trainer: campaign.referee?.trainers[seat]?.id ?? null,
    legamon: trainers[seat]?.team[0]?.id ?? null,
  });
  const grantee = { ...granteeAt(picked.seat ?? first), ...picked };
  const { seat, trainer, legamon } = grantee;
  const gone = !trainers[seat] || trainer !== granteeAt(seat).trainer;
  const team = gone ? [] : (trainers[seat]?.team ?? []);
  const member = team.find(({ id }) => id === legamon);
  const parted = is === 'xp' && !member;
  const fixing = (set: (text: string) => void) => (text: string) => {
    setPicked(grantee);
    set(text);
  };
  const dockable = is === 'rank' || is === 'money';
  const least = dockable ? -rulings.mostGranted : 1;
  const amount = /^\s*[-+−]?\d+\s*$/.test(typed) ? Number(typed.replace('−', '-')) : 0;
  const valid = amount !== 0 && amount >= least && amount <= rulings.mostGranted;
  const submit = async () => {
    const grant: Grant | null =
      is === 'xp'
        ? member
          ? { is, amount, legamon: member.id }
          : null
        : is === 'item'
          ? { is, amount, item }
          : { is, amount };
    if (!grant) return;
    if (!(await give(campaign, { type: 'grant', seat, trainer, grant, reason: tidy(reason) }, 'Granted, and logged.')))
      return;
    setTyped(unless(typed));
    setReason(unless(reason));
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <h3 class="paper-title">A grant</h3>
      <Picks hideLabel label="What to grant" picks={GRANTS} value={is} onPick={setIs} />
      <div class="pair">
        <Select
          label="Trainer"
          options={[...orChoose(gone), ...Object.keys(trainers).map((each): Named => [each, nameOf(campaign, each)])]}
          value={gone ? '' : seat}
          onPick={(each) => each && setPicked(granteeAt(each))}
        />
        {is === 'xp' && (
          <Select
            label="Legamon"
            options={[
              ...orChoose(parted),
              ...team.map(({ id, name, level }): Named => [id, `${name}, level ${level}`]),
            ]}
            value={member ? member.id : ''}
            onPick={(id) => setPicked({ ...grantee, legamon: id })}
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
          onInput={fixing(setTyped)}
        />
      </div>
      <TextField
        label="Reason, for everyone to read"
        value={reason}
        limit={TEXT_LIMITS.text}
        onInput={fixing(setReason)}
      />
      <Button submit icon="coins" disabled={!valid || gone || parted}>
        Grant
      </Button>
    </Form>
  );
}

export const Orders = ({ campaign }: { campaign: CampaignContext }) => (
  <div class="desk-forms">
    <NewsForm campaign={campaign} />
    <CallForm campaign={campaign} />
    <GrantForm campaign={campaign} />
  </div>
);
