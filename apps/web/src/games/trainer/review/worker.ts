// What the Hard bot works out for a player of Monster Trainer.
import { chanceBetween, hint, winChances } from '@monster-trainer/bots';
import type { SeatId } from '@monster-trainer/engine/core';
import type { Game } from '@monster-trainer/engine/trainer';
import { expose } from 'comlink';
import type { Prospect } from '../words/offers/offer.ts';

const skills = {
  hint: async (game: Game, seat: SeatId, activeId?: string | null) =>
    hint(game, seat, Math.random, activeId ?? undefined),
  async chanceIn({ rulings, home, away, side }: Prospect) {
    const chance = Math.min(1, ...away.map((fighter) => chanceBetween(rulings, home, fighter)));
    return side === 'home' ? chance : 1 - chance;
  },
  winChances: async (games: (Game | null)[]) => games.map((game) => (game ? winChances(game) : {})),
};

export type TrainerSkills = typeof skills;

expose(skills);
