// Every open and shut choice of a decision, worded. What is legal comes from the engine's `choices` alone.
import { stepsBetween } from '@monster-trainer/engine/core';
import {
  battleOf,
  type Command,
  type Find,
  isCity,
  leftFindFor,
  markCost,
  monsterOf,
  monsterTrainer,
  ranchPrice,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { placeName } from '../../../../art/card/places.ts';
import { count, named, TERMS } from '../terms.ts';
import { wordAction } from './battle.ts';
import { nameOfFind, wordChallenge, wordDefender, wordFind } from './foes.ts';
import type { Deciding, Offer, Wording } from './offer.ts';
import { wordOption } from './options.ts';
import { wordRefusal } from './refusals.ts';

function findOf({ game, seat }: Deciding, id: string): Find {
  const find = turnOf(game, seat).finds.find(({ monster }) => monster.id === id);
  if (!find) throw new Error(`There is no find ${id}`);
  return find;
}

function wordDestination({ game, seat }: Deciding, to: number): Wording {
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
}

function wordCommand(deciding: Deciding, command: Command): Wording {
  const { game, seat } = deciding;
  switch (command.type) {
    case 'build':
      return { label: 'Surprise me', icon: 'dice' };
    case 'move':
      return wordDestination(deciding, command.to);
    case 'buyMarks':
      if (command.marks === 0) return { label: 'Buy none', icon: 'exit', effect: 'Keep your coins' };
      return {
        label: `Buy ${count(command.marks, 'mark')}`,
        icon: 'mark',
        effect: `For ${count(command.marks * game.rulings.coinsPerMark, 'coin')}`,
      };
    case 'battle':
      return wordFind(deciding, findOf(deciding, command.find));
    case 'walkAway':
      return { label: 'Walk away', icon: 'exit', effect: 'No battle this turn' };
    case 'leave': {
      if (command.find === null) return { label: 'Leave nothing', icon: 'exit', effect: 'End your turn' };
      const find = findOf(deciding, command.find);
      return { label: `Leave ${nameOfFind(find)} here`, subject: find };
    }
    case 'challenge':
      return wordChallenge(deciding, command.target);
    case 'defend':
      return wordDefender(deciding, command.monster);
    case 'attack':
    case 'specialAttack':
    case 'outflank':
    case 'escape':
    case 'capture': {
      const battle = battleOf(game, seat);
      if (!battle) throw new Error('There is no battle');
      return wordAction(game.rulings, battle, command.type);
    }
    case 'letGo':
      return { label: 'Let it go', icon: 'exit', effect: 'Take the marks, and no more' };
    case 'autoBattle':
      return { label: 'Auto-battle', icon: 'bot', effect: 'A bot plays the rest of this fight' };
    case 'spendMarks': {
      const { stat } = command;
      const monster = monsterOf(trainerOf(game, seat), command.monster);
      const cost = count(markCost(game.rulings, monster, stat), 'mark');
      const label = `Spend ${cost}: ${stat === 'wildness' ? '−1' : '+1'} ${TERMS[stat]}`;
      return {
        label,
        icon: 'upgrade',
        effect: `${named(monster.name)} has ${count(monster.marks, 'mark')}. Your turn goes on.`,
      };
    }
    case 'rename':
      return { label: 'Rename', icon: 'write' };
    case 'ranch': {
      const [trainer, turn] = [trainerOf(game, seat), game.turns[seat]];
      const monster =
        turn?.step === 'ranch' && turn.caught.id === command.monster
          ? turn.caught
          : monsterOf(trainer, command.monster);
      return {
        label: `Give ${named(monster.name)} to a ranch`,
        subject: { monster },
        effect: `For ${count(ranchPrice(monster), 'coin')}`,
      };
    }
    default:
      return wordOption(deciding, command);
  }
}

const keyOf = (command: Command): string => JSON.stringify(command, Object.keys(command).sort());

/** The suggestion comes first. The turn options take `active` as their Active Monster. */
export function offersFor(deciding: Deciding, suggestion: Command, active: string | null): Offer[] {
  const { game, seat } = deciding;
  const choices = monsterTrainer.choices({ open: game, seat, secret: null });
  const others = choices
    .filter(({ free, command }) => (free ? command.type === 'autoBattle' : command.type !== 'build'))
    .flatMap(({ command, ranges, shut }) => {
      const commands: Command[] =
        ranges?.to?.kind === 'oneOf'
          ? ranges.to.values.map((to) => ({ type: 'move', to: Number(to) }))
          : [ranges?.monster ? ({ ...command, monster: active } as Command) : command];
      return commands.map((each) => ({ command: each, shut: shut && wordRefusal(shut) }));
    })
    .filter(({ command }) => keyOf(command) !== keyOf(suggestion));
  const worded = others.map((offer) => ({ ...wordCommand(deciding, offer.command), ...offer }));
  return [{ ...wordCommand(deciding, suggestion), command: suggestion, minor: undefined }, ...worded];
}
