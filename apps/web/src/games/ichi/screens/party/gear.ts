import type { PlayerView } from '@monster-trainer/engine/ichi';

/** The view with a friend's Tent, Rope and Flashlight in the pack, for a plan that counts on them. */
export function withPartyGear(playerView: PlayerView): PlayerView {
  const { own, trainer } = playerView;
  const lent = (own.party?.members ?? []).flatMap(({ gear }) => gear.map((item) => [item, 1]));
  return { ...playerView, trainer: { ...trainer, pack: { ...Object.fromEntries(lent), ...trainer.pack } } };
}
