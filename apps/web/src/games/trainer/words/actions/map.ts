// Choosing a card of the map: where to begin, and where to travel.
import { stepsBetween } from '@monster-trainer/engine/core';
import { awaitsTitle, isCity, trainerOf, turnOf } from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import { cityPerk, placeName } from '../places.ts';
import type { Actions } from './action.ts';

export const MAP_ACTIONS = {
  build: {
    button: () => ({ label: 'Surprise me', icon: 'dice' }),
    hint: 'Any character can win. This is the quickest way in, or you can design your own.',
    // Its one button holds the suggested character, and not the blank one of the rules' choice.
    listed: false,
    events: {
      built: {
        log: ({ place, name }, who, { map }) => `${who} sets out from ${placeName(map, place)} with ${named(name)}.`,
        review: { kind: 'outcome' },
      },
    },
  },

  move: {
    button({ to }, { game, seat }) {
      const trainer = trainerOf(game, seat);
      const steps = stepsBetween(game.map, trainer.place, to);
      const city = isCity(game.map, to);
      const passed = turnOf(game, seat).finds.some(({ place }) => place === to);
      const pennant = trainer.pennants.includes(to) ? 'you hold its pennant' : 'a pennant to win';
      const notes = [
        steps > 0 && count(steps, 'step'),
        cityPerk(game, to),
        city && !awaitsTitle(game, trainer) && pennant,
        passed && 'no battle this turn',
      ];
      return {
        label: `${steps === 0 ? 'Stay in' : 'Go to'} ${placeName(game.map, to)}`,
        icon: city ? 'city' : 'wilderness',
        effect: notes.filter(Boolean).join(' · '),
        place: to,
        minor: city ? undefined : `${steps === 0 ? 'Stay in ' : ''}${placeName(game.map, to)}`,
      };
    },
    hint: ({ to }, { game }) =>
      isCity(game.map, to)
        ? 'Cities are where the rivals are, and each is good for something.'
        : 'From here you can hunt, or carry on to a city.',
    prompt: (turn) =>
      turn.step === 'move' && {
        title: `Move up to ${count(turn.steps, 'step')}: pick a card`,
        chapter: 'map',
      },
    events: {
      moved: {
        log: ({ path }, who, { map }) =>
          `${who} ${path.length > 1 ? 'travels to' : 'stays in'} ${placeName(map, path.at(-1) ?? 0)}.`,
        review: { kind: 'option' },
      },
    },
  },
} satisfies Partial<Actions>;
