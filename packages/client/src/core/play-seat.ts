// Playing a seat from a program, to the end of the game.
import type { Ruleset, SeatId, Shapes, View } from '@monster-trainer/engine/core';
import type { Connection } from './connection.ts';
import type { Snapshot } from './events.ts';

const RETRY_MS = 1000;

/**
 * Calls `decide` whenever the connection's seat owes a decision, and resolves with the table once the game is over.
 * It waits through the lobby, pauses and outages. It rejects if a command is against the rules, or the connection ends.
 */
export async function playSeat<G extends Shapes>(
  connection: Connection<G>,
  rules: Pick<Ruleset<G>, 'choices'>,
  decide: (view: View<G> & { seat: SeatId }) => G['command'] | Promise<G['command']>,
): Promise<Snapshot<G>> {
  const owes = ({ table, view }: Snapshot<G>) =>
    !table.paused && view?.seat && rules.choices(view).some(({ shut, free }) => !shut && !free);
  for (;;) {
    const snapshot = await connection.until((now) => now.table.phase === 'over' || owes(now));
    const { table, view, seat } = snapshot;
    if (table.phase === 'over' || !view || !seat) return snapshot;
    const command = await decide({ ...view, seat });
    const answer = await connection.play(command, snapshot);
    // If the table has moved meanwhile, the command may have been right for the table as it was.
    if (answer.ok || connection.snapshot?.table.move !== table.move) continue;
    if (answer.refusal.code !== 'notSaved')
      throw new Error(`${JSON.stringify(command)} was refused: ${JSON.stringify(answer.refusal)}`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
