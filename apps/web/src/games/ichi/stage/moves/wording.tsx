// A command in battle, as a player weighs it: its name, its exact odds, and what they come from.
import {
  type ActionOdds,
  actionOdds,
  activeOf,
  type Battle,
  type Command,
  entryOf,
  ITEMS,
  type Legamon,
  maxHp,
  otherSide,
  type PlayerView,
  sideOf,
  type Type,
  typeEdge,
} from '@monster-trainer/engine/ichi';
import { percent } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { typeTint } from '../../art/TypeTag.tsx';
import type { Wording } from '../../screens/move/wording.ts';
import { itemUse, STATUS_NAMES, signed, thingName, typeName } from '../../words/terms.ts';
import { MODIFIERS } from '../throws.ts';

const TypeMark = ({ type }: { type: Type }) => (
  <span class="thing-icon" style={{ background: typeTint(type) }}>
    <Glyph name={`type:${type}`} />
  </span>
);

const oneDecimal = (amount: number): string => amount.toFixed(1).replace(/\.0$/, '');

function wordOdds(odds: ActionOdds | null): Omit<Wording, 'label'> {
  switch (odds?.is) {
    case 'attack': {
      const { hit, damage, faint, backfire, modifiers } = odds;
      const reasons = modifiers.map(({ why, amount }) => `${signed(amount)} ${MODIFIERS[why]}`).join(', ');
      const stakes = [
        ...(faint > 0 ? [`${percent(faint)} to faint it`] : []),
        ...(backfire > 0 ? [`${percent(backfire)} to lose a Clash`] : []),
      ];
      const notes = [
        `About ${oneDecimal(damage)} damage${reasons && ` (${reasons})`}`,
        ...(stakes.length > 0 ? [stakes.join(', ')] : []),
      ];
      return { chance: { is: hit, of: 'to hit' }, notes };
    }
    case 'status':
      return { chance: { is: odds.chance, of: 'to work' }, notes: [`Inflicts ${STATUS_NAMES[odds.status]}`] };
    case 'catch':
      return { chance: { is: odds.chance, of: 'to catch' }, notes: [`${odds.dice}d${odds.sides} over ${odds.over}`] };
    case 'befriend': {
      const notes = [
        ...(odds.checks > 1 ? ['Angry: it must be passed twice'] : []),
        `One try; ${percent(odds.joins)} that it joins you`,
      ];
      return { chance: { is: odds.chance, of: 'to befriend' }, check: odds.check, notes };
    }
    case 'run':
      return {
        chance: { is: odds.chance, of: 'to pass' },
        check: odds.check,
        notes: odds.needed > 1 ? [`${odds.needed} successes are needed`] : [],
      };
    default:
      return {};
  }
}

export function wordMove(playerView: PlayerView, battle: Battle, command: Command): Wording {
  const { almanac, rulings } = playerView.open;
  const side = sideOf(battle, playerView.seat);
  const typesOf = ({ species }: Legamon) => entryOf(almanac.species, species).types;
  const member = (id: string) => battle[side].team.find((legamon) => legamon.id === id) ?? activeOf(battle[side]);
  const odds = wordOdds('guard' in command ? actionOdds(playerView, command) : null);
  const attack = (label: string, type: Type, cost: string, about = odds.notes ?? []): Wording => ({
    ...odds,
    label,
    picture: <TypeMark type={type} />,
    notes: [`${typeName(type)}, ${cost}`, ...about],
  });

  switch (command.type) {
    case 'strike':
      return attack(
        command.pull ? 'Pulled Strike' : 'Strike',
        typesOf(activeOf(battle[side]))[0] ?? 'normal',
        `${command.dice} stamina`,
      );
    case 'useMove': {
      const { name, type, kind } = entryOf(almanac.moves, command.move);
      const weather = [`+1 to ${typeName(type)} damage for ${rulings.weatherRounds} rounds`];
      return attack(name, type, `${kind}, ${command.dice} focus`, kind === 'weather' ? weather : odds.notes);
    }
    case 'breather':
      return { label: `Breather: +1 ${command.pool}`, picture: <Glyph name="battle:breather" /> };
    case 'wait':
      return { label: 'Sleep on', picture: <Glyph name="type:dark" />, notes: ['It may wake at the end of its turn.'] };
    case 'battleItem': {
      const target = member(command.legamon);
      const notes = [itemUse(command.item), `${target.hp} of ${maxHp(target)} hp`];
      return {
        label: `${ITEMS[command.item].name} for ${target.name}`,
        picture: <ThingIcon thing={command.item} />,
        notes,
      };
    }
    case 'throwBlock':
      return { ...odds, label: `Throw a ${ITEMS[command.item].name}`, picture: <ThingIcon thing={command.item} /> };
    case 'switch':
    case 'sendOut': {
      const next = member(command.legamon);
      const edge = typeEdge(almanac, typesOf(next)[0] ?? 'normal', typesOf(activeOf(battle[otherSide(side)])));
      const matchup = edge === 0 ? [] : [`Its Strike is ${edge > 0 ? 'effective' : 'ineffective'}`];
      return {
        label: `${command.type === 'switch' ? 'Switch to' : 'Send out'} ${next.name}`,
        picture: <LegamonPicture almanac={almanac} species={next.species} bracelet={next.bracelet} class="likeness" />,
        notes: [
          `Level ${next.level} ${typesOf(next).map(typeName).join(' and ')}, ${next.hp} of ${maxHp(next)} hp`,
          ...matchup,
        ],
      };
    }
    case 'befriend':
      return { ...odds, label: 'Befriend', picture: <Glyph name="battle:befriend" /> };
    case 'run':
      return command.drop
        ? {
            ...odds,
            label: `Drop the ${thingName(almanac, command.drop)} and run`,
            picture: <ThingIcon thing={command.drop} />,
          }
        : { ...odds, label: 'Run', picture: <Glyph name="battle:run" /> };
    default:
      return battle.kind === 'calm'
        ? { label: 'Back away', picture: <Glyph name="battle:run" />, notes: ['It lets you go.'] }
        : { label: 'Forfeit', picture: <Glyph name="battle:run" />, notes: ['You lose the battle.'] };
  }
}
