// What the Hard bot works out for a player of Monster Trainer.
import { trainerBots, winChances } from '@monster-trainer/bots';
import type { SeatId } from '@monster-trainer/engine/core';
import type { Game } from '@monster-trainer/engine/trainer';
import { expose } from 'comlink';

const skills = {
  hint: (open: Game, seat: SeatId) => trainerBots.hard.decide({ open, seat, secret: null }, Math.random),
  winChances: async (games: (Game | null)[]) => games.map((game) => (game ? winChances(game) : {})),
};

export type TrainerSkills = typeof skills;

expose(skills);
