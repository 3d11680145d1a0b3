// What a player may do in a battle.
import {
  type Almanac,
  actionOdds,
  activeOf,
  type BattleAction,
  type CommandOf,
  entryOf,
  ITEMS,
  type Legamon,
  maxHp,
  otherSide,
  type Side,
  sideOf,
  type Type,
  typeEdge,
} from '@monster-trainer/engine/ichi';
import { type CampaignContext, playerViewOf } from '../../screens/context.ts';
import { itemUse, thingName, typeName } from '../terms.ts';
import type { Actions, Wording } from './action.ts';
import { wordActionOdds } from './battle-odds.ts';

function sidesOf({ own, seat }: CampaignContext): { mine: Side; foe: Side } {
  if (!own?.battle || !seat) throw new Error('There is no battle');
  const side = sideOf(own.battle, seat);
  return { mine: own.battle[side], foe: own.battle[otherSide(side)] };
}

function oddsOf(action: BattleAction, campaign: CampaignContext): Omit<Wording, 'label'> {
  const playerView = playerViewOf(campaign);
  return wordActionOdds(playerView && actionOdds(playerView, action));
}

const typesOf = (almanac: Almanac, { species }: Legamon) => entryOf(almanac.species, species).types;
const strikeTypeOf = (almanac: Almanac, legamon: Legamon): Type => typesOf(almanac, legamon)[0] ?? 'normal';
const memberOf = (side: Side, id: string): Legamon => side.team.find((each) => each.id === id) ?? activeOf(side);

const attackButton = (label: string, type: Type, cost: string, odds: Omit<Wording, 'label'>): Wording => ({
  ...odds,
  label,
  picture: { type },
  notes: [`${typeName(type)}, ${cost}`, ...(odds.notes ?? [])],
});

const replacementButton =
  (verb: string) =>
  (command: CommandOf<'switch' | 'sendOut'>, campaign: CampaignContext): Wording => {
    const { almanac } = campaign.open;
    const { mine, foe } = sidesOf(campaign);
    const next = memberOf(mine, command.legamon);
    const edge = typeEdge(almanac, strikeTypeOf(almanac, next), typesOf(almanac, activeOf(foe)));
    return {
      label: `${verb} ${next.name}`,
      picture: { almanac, species: next.species, bracelet: next.bracelet },
      notes: [
        `Level ${next.level} ${typesOf(almanac, next).map(typeName).join(' and ')}, ${next.hp} of ${maxHp(next)} hp`,
        ...(edge === 0 ? [] : [`Its Strike is ${edge > 0 ? 'effective' : 'ineffective'}`]),
      ],
    };
  };

export const BATTLE_ACTIONS = {
  strike: {
    drawer: 'main',
    button(command, campaign) {
      const type = strikeTypeOf(campaign.open.almanac, activeOf(sidesOf(campaign).mine));
      const label = command.pull ? 'Pulled Strike' : 'Strike';
      return attackButton(label, type, `${command.dice} stamina`, oddsOf(command, campaign));
    },
    hint: 'A Strike spends stamina, which comes back a die each turn.',
    press: 'series',
  },

  useMove: {
    drawer: 'main',
    button(command, campaign) {
      const { almanac, rulings } = campaign.open;
      const { name, type, kind } = entryOf(almanac.moves, command.move);
      const odds = oddsOf(command, campaign);
      const weather = `+1 to ${typeName(type)} damage for ${rulings.weatherRounds} rounds`;
      const effect = kind === 'weather' ? { ...odds, notes: [weather] } : odds;
      return attackButton(name, type, `${kind}, ${command.dice} focus`, effect);
    },
    hint: 'A move deals the sum of its dice, but focus comes back only with rest or a Breather.',
    press: 'series',
  },

  wait: {
    drawer: 'main',
    button: () => ({
      label: 'Sleep on',
      picture: { glyph: 'type:dark' },
      notes: ['It may wake at the end of its turn.'],
    }),
    press: 'series',
  },

  sendOut: {
    drawer: 'main',
    button: replacementButton('Send out'),
    hint: 'It is the best placed against this foe.',
    press: 'series',
  },

  breather: {
    drawer: 'breather',
    button: ({ pool }) => ({ label: `Breather: +1 ${pool}`, picture: { glyph: 'battle:breather' } }),
    hint: 'More dice next turn are worth more than a weak blow now.',
    press: 'series',
  },

  battleItem: {
    drawer: 'items',
    button({ item, legamon }, campaign) {
      const target = memberOf(sidesOf(campaign).mine, legamon);
      return {
        label: `${ITEMS[item].name} for ${target.name}`,
        picture: { thing: item },
        notes: [itemUse(item), `${target.hp} of ${maxHp(target)} hp`],
      };
    },
    hint: 'It should keep your legamon in the fight.',
    press: 'costly',
  },

  throwBlock: {
    drawer: 'winOver',
    button: (command, campaign) => ({
      ...oddsOf(command, campaign),
      label: `Throw a ${ITEMS[command.item].name}`,
      picture: { thing: command.item },
    }),
    hint: 'It is weak enough to be worth a block.',
    press: 'costly',
  },

  befriend: {
    drawer: 'winOver',
    button: (command, campaign) => ({
      ...oddsOf(command, campaign),
      label: 'Befriend',
      picture: { glyph: 'battle:befriend' },
    }),
    hint: 'Friendship ends the battle with XP, and without more harm.',
    press: 'costly',
  },

  switch: {
    drawer: 'switch',
    button: replacementButton('Switch to'),
    hint: 'Another of your team is better placed against this foe.',
    press: 'series',
  },

  run: {
    drawer: 'leave',
    button: (command, campaign) => ({
      ...oddsOf(command, campaign),
      label: command.drop ? `Drop the ${thingName(campaign.open.almanac, command.drop)} and run` : 'Run',
      picture: command.drop ? { thing: command.drop } : { glyph: 'battle:run' },
    }),
    hint: 'This battle looks lost, and a fainted team leaves you stuck.',
    press: 'costly',
  },

  forfeit: {
    drawer: 'leave',
    button: (_, { own }) =>
      own?.battle?.kind === 'calm'
        ? { label: 'Back away', picture: { glyph: 'battle:run' }, notes: ['It lets you go.'] }
        : { label: 'Forfeit', picture: { glyph: 'battle:run' }, notes: ['You lose the battle.'] },
    hint: 'This battle looks lost, and stopping now spares your team.',
    press: 'irreversible',
  },

  autoBattle: {
    button: ({ on }) => ({ label: on ? 'Auto-battle' : 'Take back the fight', picture: { icon: 'bot' } }),
    press: 'costly',
  },
} satisfies Partial<Actions>;
