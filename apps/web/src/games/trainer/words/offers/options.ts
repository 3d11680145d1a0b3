// The eight turn options.
import { isCity, type OptionCommand, optionPool, studyCost, trainerOf } from '@monster-trainer/engine/trainer';
import { placeName } from '../../../../art/card/places.ts';
import { average, count, explainPool, TERMS } from '../terms.ts';
import type { Deciding, Wording } from './offer.ts';
import { nextCity, optionOdds } from './option-odds.ts';

export function wordOption({ game, seat }: Deciding, command: OptionCommand): Wording {
  const trainer = trainerOf(game, seat);
  if (command.type === 'study') {
    const { skill } = command;
    const cost = count(studyCost(game.rulings, trainer, skill), 'coin');
    return {
      label: `Study ${TERMS[skill]}`,
      icon: 'book',
      effect: `Rises to ${trainer.skills[skill] + 1}d, for ${cost}`,
    };
  }
  const odds = optionOdds(game, seat, command.type, command.monster);
  const pool = explainPool(
    optionPool(
      command.type,
      trainer,
      trainer.team.find(({ id }) => id === command.monster),
    ),
  );
  const rolled = (things: string, of: string) => ({
    pool,
    effect: `${average(odds.expected)} ${things} on average`,
    chance: { of, is: odds.chance },
  });
  switch (command.type) {
    case 'makeMoney':
      return { label: 'Make money', icon: 'coins', ...rolled('coins', 'to earn') };
    case 'travel': {
      const city = nextCity(game, trainer);
      return {
        label: 'Travel',
        icon: 'travel',
        ...rolled('steps', city ? `to reach ${placeName(game.map, city.place)}` : 'to move'),
      };
    }
    case 'hunt':
      return { label: 'Hunt', icon: 'hunt', ...rolled('wild Monsters', 'to find one') };
    case 'seek':
      return { label: 'Seek a challenge', icon: 'seek', ...rolled('rivals', 'to find one') };
    case 'duel':
      return { label: 'Duel', icon: 'duel', ...rolled('steps of reach', 'to reach a player') };
    case 'train':
      return { label: 'Train', icon: 'train', ...rolled('marks', 'for extra marks') };
    case 'rest':
      if (isCity(game.map, trainer.place)) return { label: 'Rest', icon: 'rest', effect: 'Your team heals fully' };
      return { label: 'Rest', icon: 'rest', ...rolled('Health each', 'to heal') };
  }
}
