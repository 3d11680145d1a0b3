// How each Trainer finished, and with which Monsters.
import { type Monster, type MonsterTrainer, standings, teamByMerit } from '@monster-trainer/engine/trainer';
import type { Creature } from '@monster-trainer/protocol/table';
import type { SeatResults } from '../../results/result.ts';

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function creatureOf({ name, type, special, look, parts, stats, legendary, wins }: Monster): Creature {
  const record = wins > 0 ? [`${wins} ${wins === 1 ? 'win' : 'wins'}`] : [];
  const about = [legendary ? 'Legendary' : capital(type), ...record].join(' · ');
  return { name, about, picture: { type, special, look, parts, stats, legendary } };
}

export const trainerResults: SeatResults<MonsterTrainer> = (game) =>
  Object.fromEntries(
    standings(game).map(({ trainer, place }) => [
      trainer.seat,
      { place, note: `Rank ${trainer.rank}`, team: teamByMerit(trainer).map(({ monster }) => creatureOf(monster)) },
    ]),
  );
