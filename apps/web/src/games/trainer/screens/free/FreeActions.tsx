// The way in to spending and trading, which take no turn and can be done while waiting.
import { offered, spendingPlan } from '@monster-trainer/engine/trainer';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { count } from '../../../../ui/text.ts';
import type { Deciding } from '../../words/offers/offer.ts';
import type { PlayerSeat } from '../player-seat.ts';

const Spending = lazily(async () => (await import('./Spending.tsx')).Spending);
const Trading = lazily(async () => (await import('./Trading.tsx')).Trading);

/** It outlives the buttons that open it, which come and go as turns begin and end. */
const freeDialog = signal<{ is: 'spending' } | { is: 'trading'; with?: string } | null>(null);

export function openFreeDialog(dialog: typeof freeDialog.value): void {
  freeDialog.value = dialog;
}

interface FreeProps {
  mySeat: PlayerSeat;
  deciding: Deciding;
}

export function FreeDialogs({ mySeat, deciding }: FreeProps) {
  const close = () => openFreeDialog(null);
  useEffect(() => close, []);
  const open = freeDialog.value;
  if (!open || !mySeat.game.trainers[mySeat.seat]) return null;
  return open.is === 'spending' ? (
    <Spending mySeat={mySeat} onClose={close} />
  ) : (
    <Trading mySeat={mySeat} deciding={deciding} partner={open.with} onClose={close} />
  );
}

/** `brief` is for a row that it shares with a turn's choices, where Trade shows only if an offer is waiting. */
export function FreeActions({ mySeat: { game, seat, held }, brief }: { mySeat: PlayerSeat; brief?: boolean }) {
  const trainer = game.trainers[seat];
  if (!trainer || held) return null;
  const spendable = [...offered(game, seat, 'spendMarks'), ...offered(game, seat, 'study')].some(({ shut }) => !shut);
  const marks = trainer.team.reduce((sum, monster) => sum + monster.marks, 0);
  // A mark or two left over is no reason to call for attention.
  const ready = trainer.team.some((monster) =>
    Object.values(spendingPlan(game, trainer, monster, 'even')).some(Boolean),
  );
  const offers = Object.values(game.offers).filter(({ target }) => target === seat).length;
  const trading = offers > 0 || (!brief && offered(game, seat, 'offerTrade').length > 0);
  if (!spendable && !trading) return null;
  return (
    <div class="free-actions">
      {spendable && (
        <Button icon={brief ? undefined : 'upgrade'} onClick={() => openFreeDialog({ is: 'spending' })}>
          Spend{' '}
          <span class={`tag${ready ? ' good' : ''}`}>
            {marks > 0 ? count(marks, 'mark') : count(trainer.coins, 'coin')}
          </span>
        </Button>
      )}
      {trading && (
        <Button icon={brief ? undefined : 'link'} onClick={() => openFreeDialog({ is: 'trading' })}>
          Trade {offers > 0 && <span class="tag bad">{count(offers, 'offer')}</span>}
        </Button>
      )}
    </div>
  );
}
