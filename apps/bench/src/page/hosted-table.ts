// A table with three bots, hosted by a program that takes no seat.
import { Connection, createGame, newToken } from '@monster-trainer/client/core';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Request, Settings } from '@monster-trainer/protocol/table';
import { gameOrDefault } from '../../../server/src/registry.ts';
import { REGISTRY } from '../table-recorder.ts';

export const SEATS = 4;

/** What a game tells the `page` scenario. */
export interface PageGame {
  name: string;
  ruleset: string;
  options: object;
  /** The views of its stage that a visit must see move. */
  views: string[];
}

export async function hostTable(port: number, { ruleset, options }: PageGame, settings: Partial<Settings> = {}) {
  const game = gameOrDefault(REGISTRY, ruleset);
  if (!game) throw new Error(`The server has no ${ruleset}`);
  const [base, token] = [`http://127.0.0.1:${port}/`, newToken()];
  const { code } = await createGame(base, { token, ruleset, options, settings });
  const host = new Connection<Shapes>(base, code, { token }, game.mirror);
  async function request(asked: Request<Shapes>): Promise<void> {
    const answer = await host.send(asked);
    if (!answer.ok) throw new Error(`${asked.type} was refused: ${answer.refusal.code}`);
  }
  for (let bot = 1; bot < SEATS; bot++) await request({ type: 'addBot', level: 'normal' });
  return {
    path: `g/${code}`,
    url: `${base}g/${code}`,
    start: () => request({ type: 'start' }),
    state: () => host.snapshot?.table.game,
    leave: () => host.leave(),
  };
}
