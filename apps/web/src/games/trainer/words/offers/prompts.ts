// What a decision asks.
import {
  battleOf,
  challengerOf,
  chanceToObey,
  isLastCapture,
  monsterOf,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { named, percent } from '../../../../ui/text.ts';
import type { Prompt } from '../actions/action.ts';
import { ALL_ACTIONS } from '../actions/index.ts';
import { placeName } from '../places.ts';
import type { Deciding } from './offer.ts';

export function promptFor({ game, seat, nameOf }: Deciding): Prompt {
  if (!game.trainers[seat])
    return {
      title: 'Make your Trainer and starter',
      note: 'Take a random pair, already placed on the map, or design your own.',
      chapter: 'trainers',
    };
  const battle = battleOf(game, seat);
  if (battle && isLastCapture(battle)) return { title: 'One last chance to catch it', chapter: 'battle' };
  if (battle) {
    const name = named(battle[battle.next].monster.name);
    const obeys = chanceToObey(battle, battle.next);
    const note = obeys < 1 ? `It obeys ${percent(obeys)} of the time, as counted below.` : undefined;
    return { title: `What will ${name} do?`, note, chapter: 'battle' };
  }
  const challenger = challengerOf(game, seat);
  if (challenger) {
    const { name } = monsterOf(trainerOf(game, challenger), turnOf(game, challenger).active);
    return {
      title: `${nameOf(challenger)} challenges you with ${named(name)}`,
      note: 'Your defender keeps no wounds.',
      chapter: 'duels',
    };
  }
  const turn = turnOf(game, seat);
  const [asked] = ALL_ACTIONS.flatMap(({ prompt }) => prompt?.(turn) || []);
  return (
    asked ?? { title: `What will you do in ${placeName(game.map, trainerOf(game, seat).place)}?`, chapter: 'turn' }
  );
}
