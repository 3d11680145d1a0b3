// The orders that a player leaves for the bot, and the choice that they have sealed.

import { type Command, type Orders, USUAL_ORDERS } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf, Select } from '../../../../../ui/fields.tsx';
import { wordCommand } from '../../../words/actions/index.ts';
import type { CampaignContext } from '../../context.ts';
import { isOffered } from '../../legal.ts';
import './moves.css';

const isOrders = (command: Command): command is Extract<Command, { type: 'leaveOrders' }> =>
  command.type === 'leaveOrders';

/** Each change is sent as it is made. */
export function BotOrders({ campaign }: { campaign: CampaignContext }) {
  const { trainer, choices, unanswered } = campaign;
  const [shown, setShown] = useState(false);
  if (!trainer || !isOffered(choices, { type: 'leaveOrders', ...USUAL_ORDERS })) return null;
  const left: Orders = unanswered.findLast(isOrders) ?? trainer.orders ?? USUAL_ORDERS;
  const orders = { ...left, saved: trainer.team.some(({ id }) => id === left.saved) ? left.saved : null };
  const leave = (change: Partial<Orders>) => void campaign.play({ ...orders, ...change, type: 'leaveOrders' });
  return (
    <div>
      <button
        type="button"
        class="button quiet unfolder bot-orders-opener"
        aria-expanded={shown}
        onClick={() => setShown(!shown)}
      >
        Orders for the bot
      </button>
      {shown && (
        <div class="bot-orders">
          <p class="aside">It follows these on Auto, or if your time runs out. Nobody else sees them.</p>
          <Picks
            label="Attack"
            picks={picksOf({ cunning: 'With cunning', hardest: 'As hard as it can' })}
            value={orders.attacks}
            onPick={(attacks) => leave({ attacks })}
          />
          <Picks
            label="Switch"
            picks={picksOf({ freely: 'When it pays', never: 'Never' })}
            value={orders.switches}
            onPick={(switches) => leave({ switches })}
          />
          <Picks
            label="Send out next"
            picks={picksOf({ bestMatch: 'The best match', inOrder: 'In team order' })}
            value={orders.relief}
            onPick={(relief) => leave({ relief })}
          />
          <Picks
            label="Items"
            picks={picksOf({ keep: 'Keep them', spend: 'Spend to win' })}
            value={orders.items}
            onPick={(items) => leave({ items })}
          />
          <Select<string | null>
            label="Save for last"
            options={[[null, 'Nobody'], ...trainer.team.map(({ id, name }): [string, string] => [id, name])]}
            value={orders.saved}
            onPick={(saved) => leave({ saved })}
          />
        </div>
      )}
    </div>
  );
}

/** For a player who is waiting in a battle. */
export function SealedChoice({ campaign }: { campaign: CampaignContext }) {
  const sealed = campaign.own?.battle && campaign.trainer?.sealed;
  if (!campaign.own?.battle) return null;
  return (
    <>
      {sealed && (
        <p class="battle-tell" role="status">
          You have chosen <b>{wordCommand(sealed, campaign).label}</b>.{' '}
          {campaign.own.battle.allies
            ? 'The round is played once your friends have chosen.'
            : 'It stays unseen until the other player has chosen too.'}
        </p>
      )}
      <BotOrders campaign={campaign} />
    </>
  );
}
