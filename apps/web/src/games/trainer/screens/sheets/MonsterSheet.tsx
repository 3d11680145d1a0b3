// One Monster in full. Its own Trainer renames it here, or gives it to a ranch.
import { type Monster, offered, ranchPrice, STATS, TEXT_LIMITS } from '@monster-trainer/engine/trainer';
import type { Player } from '../../../../art/pawn.ts';
import { ShareButton } from '../../../../table/share/ShareButton.tsx';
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
import { openFreeDialog } from '../free/FreeActions.tsx';
import type { PlayerSeat } from '../player-seat.ts';
import { Term } from '../Term.tsx';
import { Traits } from './Traits.tsx';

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
  /** Its Trainer, if that is a player. */
  player?: Player;
  mySeat: PlayerSeat | null;
  onClose(): void;
}

export function MonsterSheet({ monster, player, mySeat, onClose }: MonsterSheetProps) {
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
        <Term to="marks">{count(monster.marks, 'mark')}</Term> to spend, and has won {count(monster.wins, 'battle')}.
      </p>
      {monster.fame > 0 && (
        <p class="warning">
          <Term to="fame">Fame {monster.fame}</Term>: a rival reads its move {monster.fame} in 6, and answers it. That
          fades when a team-mate beats a rival, and is gone if it faints.
        </p>
      )}
      <ul class="stat-table">
        {STATS.map((stat) => (
          <li key={stat} class={stat}>
            <Icon name={stat} />
            <b>{stat === 'health' ? `${monster.health}/${monster.stats.health}` : `${monster.stats[stat]}d`}</b>
            <p>
              {TERMS[stat]} <bdi class="aside">{lore(stat)}</bdi>
            </p>
          </li>
        ))}
      </ul>
      {mySeat &&
        offered(mySeat.game, mySeat.seat, 'spendMarks').some(
          ({ command, shut }) => !shut && command.monster === monster.id,
        ) && (
          <Button icon="upgrade" onClick={() => openFreeDialog({ is: 'spending' })}>
            Spend marks
          </Button>
        )}
      <ShareButton card={async () => (await import('../share-cards.ts')).monsterCard(monster, player)}>
        Share its card
      </ShareButton>
      {mySeat && <Keeping mySeat={mySeat} monster={monster} />}
    </Dialog>
  );
}
