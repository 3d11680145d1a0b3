// One Monster in full. Its own Trainer spends its marks here, renames it, or gives it to a ranch.
import {
  type Monster,
  markCost,
  offered,
  type Rulings,
  ranchPrice,
  STATS,
  type Stat,
  TEXT_LIMITS,
} from '@monster-trainer/engine/trainer';
import { Button } from '../../../../ui/Button.tsx';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form, TextField } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { HealthMeter } from '../../../../ui/Meter.tsx';
import { count, named } from '../../../../ui/text.ts';
import { describe } from '../../art/describe.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { wordRefusal } from '../../words/offers/refusals.ts';
import { preyOf, SPECIAL_EFFECTS, TERMS, TYPE_NAMES } from '../../words/terms.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { Term } from '../Term.tsx';
import { Traits } from './Traits.tsx';

function Spend({
  mySeat,
  monster,
  stat,
  rulings,
}: {
  mySeat: PlayerSeat;
  monster: Monster;
  stat: Stat;
  rulings: Rulings;
}) {
  const choice = offered(mySeat.game, mySeat.seat, 'spendMarks').find(
    ({ command }) => command.monster === monster.id && command.stat === stat,
  );
  if (!choice) return null;
  if (choice.shut) return <span class="aside">{wordRefusal(choice.shut)}</span>;
  const text = `${stat === 'wildness' ? '−1' : '+1'} for ${count(markCost(rulings, monster, stat), 'mark')}`;
  return (
    <Button repeatable label={`${TERMS[stat]} ${text}`} onClick={() => mySeat.play(choice.command)}>
      {text}
    </Button>
  );
}

function Keeping({ mySeat, monster }: { mySeat: PlayerSeat; monster: Monster }) {
  const [name, setName, clear] = useDraft(`name:${monster.id}`, monster.name);
  const rename = async () => {
    if (await mySeat.play({ type: 'rename', monster: monster.id, name })) clear();
  };
  const ranch = offered(mySeat.game, mySeat.seat, 'ranch').find(({ command }) => command.monster === monster.id);
  const price = count(ranchPrice(monster), 'coin');
  return (
    <>
      <Form class="inline-form" onSubmit={rename}>
        <TextField label="Monster’s name" value={name} limit={TEXT_LIMITS.name} onInput={setName} />
        <Button submit icon="write">
          Rename
        </Button>
      </Form>
      {ranch?.shut && <p class="aside">It cannot go to a ranch. {wordRefusal(ranch.shut)}</p>}
      {ranch && !ranch.shut && (
        <Confirm
          icon="ranch"
          text={`Give to a ranch for ${price}`}
          subject={price}
          question={`${named(monster.name)} will leave your team for good.`}
          onConfirm={() => mySeat.play(ranch.command)}
        />
      )}
    </>
  );
}

interface MonsterSheetProps {
  monster: Monster;
  rulings: Rulings;
  mySeat: PlayerSeat | null;
  onClose(): void;
}

export function MonsterSheet({ monster, rulings, mySeat, onClose }: MonsterSheetProps) {
  const generated = describe(monster);
  const lore = (key: keyof typeof generated) => monster.lore?.[key] || generated[key];
  return (
    <Dialog title={monster.name} onClose={onClose}>
      <div class="monster-head">
        <Portrait monster={monster} mood={monster.health > 0 ? 'idle' : 'fainted'} />
        <div class="stack">
          <Traits monster={monster} />
          <p dir="auto">{lore('description')}</p>
          <HealthMeter left={monster.health} most={monster.stats.health} />
        </div>
      </div>
      <p class="aside">
        <Term to="types">Beats {TYPE_NAMES[preyOf(monster.type)]}</Term>.{' '}
        <Term to="specials">{TERMS[monster.special]}</Term>: {SPECIAL_EFFECTS[monster.special]} It has{' '}
        <Term to="marks">{count(monster.marks, 'mark')}</Term> to spend.
      </p>
      <ul class="stat-table">
        {STATS.map((stat) => (
          <li key={stat} class={stat}>
            <Icon name={stat} />
            <b>{stat === 'health' ? `${monster.health}/${monster.stats.health}` : `${monster.stats[stat]}d`}</b>
            <p>
              {TERMS[stat]} <bdi class="aside">{lore(stat)}</bdi>
            </p>
            {mySeat && <Spend mySeat={mySeat} monster={monster} stat={stat} rulings={rulings} />}
          </li>
        ))}
      </ul>
      {mySeat && <Keeping mySeat={mySeat} monster={monster} />}
    </Dialog>
  );
}
