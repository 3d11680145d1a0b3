// What a decision asks.
import {
  awaitsTitle,
  type Battle,
  battleOf,
  challengerOf,
  damageTaken,
  monsterOf,
  otherSide,
  sideOf,
  titleLegs,
  trainerOf,
  trainersOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import type { Prompt } from '../actions/action.ts';
import { ALL_ACTIONS } from '../actions/index.ts';
import { cityPerk, placeName } from '../places.ts';
import { MOVE_NAMES, TERMS } from '../terms.ts';
import type { Deciding } from './offer.ts';

function battleTitle({ game, seat }: Deciding, battle: Battle): string {
  const { tell, kind, round, away } = battle;
  if (tell === null) {
    const side = sideOf(battle, seat);
    const [dealt, taken] = [damageTaken(battle[otherSide(side)]), damageTaken(battle[side])];
    const standing =
      dealt === taken ? 'level' : `you ${dealt > taken ? 'lead' : 'trail'} by ${Math.abs(dealt - taken)}`;
    return `Duel, round ${round} of ${game.rulings.duelRounds}: ${standing}`;
  }
  const move = tell === 'specialAttack' ? `use ${TERMS[away.monster.special]}` : MOVE_NAMES[tell];
  return `${named(away.monster.name)} ${kind === 'wild' ? 'will' : 'looks set to'} ${move}`;
}

/** The most pressing thing to know before choosing an option. */
function optionNote({ game, seat, nameOf }: Deciding): string | undefined {
  const trainer = trainerOf(game, seat);
  const left = (won: unknown[]) => count(titleLegs(game) - won.length, 'leg');
  if (trainer.legs.length > 0) return `You are ${left(trainer.legs)} from the title.`;
  const contender = trainersOf(game).find(({ legs }) => legs.length > 0);
  if (contender) return `${nameOf(contender.seat)} is ${left(contender.legs)} from the title.`;
  if (awaitsTitle(game, trainer))
    return `The title match is open to you in any city: ${left([])}, each with a different Monster.`;
  const perk = cityPerk(game, trainer.place);
  return perk ? `${perk}.` : undefined;
}

export function promptFor(deciding: Deciding): Prompt {
  const { game, seat, nameOf } = deciding;
  if (!game.trainers[seat])
    return {
      title: 'Make your Trainer and starter',
      note: 'Take a random pair, already placed on the map, or design your own.',
      chapter: 'trainers',
    };
  const battle = battleOf(game, seat);
  if (battle) return { title: battleTitle(deciding, battle), chapter: battle.kind === 'duel' ? 'duels' : 'battle' };
  const challenger = challengerOf(game, seat);
  if (challenger) {
    const { name } = monsterOf(trainerOf(game, challenger), turnOf(game, challenger).active);
    return {
      title: `${nameOf(challenger)} challenges you with ${named(name)}`,
      note: `Nobody keeps wounds, and a win gives ${count(game.rulings.duelMarks, 'mark')}.`,
      chapter: 'duels',
    };
  }
  const turn = turnOf(game, seat);
  const [asked] = ALL_ACTIONS.flatMap(({ prompt }) => prompt?.(turn) || []);
  const title = `What will you do in ${placeName(game.map, trainerOf(game, seat).place)}?`;
  return asked ?? { title, note: optionNote(deciding), chapter: 'turn' };
}
