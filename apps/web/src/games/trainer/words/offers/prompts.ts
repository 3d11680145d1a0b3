// What a decision asks.
import {
  awaitsTitle,
  type Battle,
  battleOf,
  challengerOf,
  damageTaken,
  isSpecialAttack,
  monsterOf,
  otherSide,
  sideOf,
  titleLegs,
  trainerOf,
  trainersOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { count, listOf, named } from '../../../../ui/text.ts';
import type { Prompt } from '../actions/action.ts';
import { ALL_ACTIONS } from '../actions/index.ts';
import { threatsTo } from '../clashes.ts';
import { cityPerk, placeName } from '../places.ts';
import { MOVE_NAMES, SPECIAL_VERBS } from '../terms.ts';
import type { Deciding } from './offer.ts';

function battleTitle({ game, seat }: Deciding, battle: Battle): string {
  const { tell, kind, round, away } = battle;
  if (tell === null) {
    const side = sideOf(battle, seat);
    const [dealt, taken] = [damageTaken(battle[otherSide(side)]), damageTaken(battle[side])];
    const level = round === 1 ? 'most damage wins' : 'level';
    const standing = dealt === taken ? level : `you ${dealt > taken ? 'lead' : 'trail'} by ${Math.abs(dealt - taken)}`;
    return `Duel, round ${round} of ${game.rulings.duelRounds}: ${standing}`;
  }
  const { special } = away.monster;
  const move = tell === 'specialAttack' && isSpecialAttack(special) ? SPECIAL_VERBS[special] : MOVE_NAMES[tell];
  const honest = threatsTo(game.rulings, battle, 'home').find((threat) => threat.move === tell)?.chance ?? 0;
  return `${named(away.monster.name)} ${kind === 'wild' ? 'will' : honest > 0.5 ? 'looks set to' : 'might'} ${move}`;
}

/** How the race for the title stands, once it matters. */
function titleNote({ game, seat, nameOf }: Deciding): string | undefined {
  const trainer = trainerOf(game, seat);
  const left = (won: number) => count(titleLegs(game) - won, 'leg');
  const others = trainersOf(game).filter((other) => other !== trainer);
  const champions = others.filter(({ rank }) => rank >= game.options.champion).map((other) => nameOf(other.seat));
  if (champions.length > 0) return `${listOf(champions)} reached Champion, so this is the last round.`;
  const most = Math.max(...others.map(({ legs }) => legs.length));
  const names = others.filter(({ legs }) => legs.length === most).map((other) => nameOf(other.seat));
  if (most > 0) return `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} ${left(most)} from the title.`;
  if (awaitsTitle(game, trainer) && trainer.legs.length === 0)
    return `Title match: ${left(0)} in any city, each with a different Monster.`;
  return undefined;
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
  const perk = cityPerk(game, trainerOf(game, seat).place);
  return asked ?? { title, note: titleNote(deciding), footnote: perk ? `${perk}.` : undefined, chapter: 'turn' };
}
