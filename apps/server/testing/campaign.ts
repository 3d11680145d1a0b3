// Playing a campaign through the client package, with the bot's suggestions.
import { suggest } from '@monster-trainer/bots/ichi';
import type { Connection, Snapshot } from '@monster-trainer/client/core';
import type { IchiPlains, PublicView } from '@monster-trainer/engine/ichi';
import type { Request } from '@monster-trainer/protocol/table';

type Player = Connection<IchiPlains>;

/** Sends a request that must go through. */
export async function insist(player: Player, request: Request<IchiPlains>): Promise<number> {
  const answer = await player.send(request);
  if (!answer.ok) throw new Error(`${JSON.stringify(request)} was refused: ${answer.refusal.code}`);
  return answer.move;
}

/** Plays a seat until the campaign is `done`, or waits for its host. */
export async function playUntil(
  player: Player,
  done: (open: PublicView, snapshot: Snapshot<IchiPlains>) => unknown,
): Promise<void> {
  const stops = (snapshot: Snapshot<IchiPlains>) => {
    const { game } = snapshot.table;
    return game && (game.phase === 'over' || game.phase === 'crowned' || done(game, snapshot));
  };
  for (;;) {
    const snapshot = await player.until((seen) => stops(seen) || seen.table.game?.waiting.includes(seen.seat ?? ''));
    if (stops(snapshot) || !snapshot.view) return;
    const command = suggest(snapshot.view);
    const answer = await player.play(command, snapshot);
    // Somebody else's move may have come first, and shut the choice.
    if (!answer.ok && player.snapshot?.table.move === snapshot.table.move)
      throw new Error(`${JSON.stringify(command)} was refused: ${answer.refusal.code}`);
  }
}

/** Has the host close every month and round of IPRIC before `month`. */
export async function skipTo(host: Player, month: number): Promise<void> {
  for (;;) {
    const { game } = (await host.until(({ table }) => table.game?.closing === false)).table;
    if (!game || game.month >= month) return;
    await insist(host, { type: 'order', order: { type: game.phase === 'crowned' ? 'carryOn' : 'closeMonth' } });
  }
}
