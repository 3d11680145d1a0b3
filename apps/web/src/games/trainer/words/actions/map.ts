// Choosing a card of the map: where to begin, and where to travel.
import { stepsBetween } from '@monster-trainer/engine/core';
import { isCity, leftFindFor, trainerOf } from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import { placeName } from '../places.ts';
import type { Actions } from './action.ts';
import { nameOfFind } from './foes.ts';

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
      const waiting = leftFindFor(game, { place: to, rank: trainer.rank });
      const notes = [
        steps > 0 && count(steps, 'step'),
        city && (trainer.pennants.includes(to) ? 'you hold its pennant' : 'a pennant to win'),
        waiting && `${nameOfFind(waiting)} is waiting`,
      ];
      return {
        label: `${steps === 0 ? 'Stay in ' : city ? 'Go to ' : ''}${placeName(game.map, to)}`,
        icon: city ? 'city' : 'wilderness',
        effect: notes.filter(Boolean).join(' · '),
        minor: steps === 0 || !(city || waiting) || undefined,
      };
    },
    hint: ({ to }, { game }) =>
      isCity(game.map, to)
        ? 'Cities are where the rivals are, and where a team heals fully.'
        : 'From here you can hunt, or carry on to a city.',
    prompt: (turn) =>
      turn.step === 'move' && {
        title: `Move up to ${count(turn.steps, 'step')}`,
        note: 'Pick a glowing card, or choose below.',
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
