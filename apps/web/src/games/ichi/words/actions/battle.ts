// What a player may do in a battle.

import {
  type Almanac,
  actionOdds,
  activeOf,
  type BattleAction,
  type CommandOf,
  entryOf,
  ITEMS,
  isAble,
  type Legamon,
  maxHp,
  otherSide,
  type PublicView,
  poolSize,
  readyMoves,
  type Side,
  sideOf,
  type Type,
  typeEdge,
} from '@monster-trainer/engine/ichi';
import { type CampaignContext, playerViewOf } from '../../screens/context.ts';
import { wordTrait } from '../effects.ts';
import { itemUse, moveName, signed, thingName, typeName } from '../terms.ts';
import type { Actions, Wording } from './action.ts';
import { wordActionOdds, wordAttack, wordComing } from './battle-odds.ts';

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

function attackButton(label: string, command: CommandOf<'strike' | 'useMove'>, campaign: CampaignContext): Wording {
  const playerView = playerViewOf(campaign);
  const odds = playerView && actionOdds(playerView, command);
  if (odds?.is !== 'attack') return { label };
  const pull = command.type === 'strike' && command.pull;
  const { cost, damage, chance, faint, does, reasons } = wordAttack(odds, pull, campaign.open.rulings);
  const notes = [cost, damage && `About ${damage} damage${reasons && ` (${reasons})`}`, faint, does];
  return {
    label,
    picture: { type: odds.weapon.element },
    chance: { is: odds.hit, of: chance },
    notes: notes.flatMap((note) => note || []),
  };
}

/** The types of the attacks that it has ready. */
const attackTypesOf = (almanac: Almanac, legamon: Legamon): Type[] => [
  strikeTypeOf(almanac, legamon),
  ...readyMoves(legamon).flatMap((id) => {
    const { kind, type } = entryOf(almanac.moves, id);
    return kind === 'status' ? [] : type;
  }),
];

/** What type adds to the best attack of one legamon on another. */
const bestEdge = ({ almanac, rulings }: PublicView, by: Legamon, on: Legamon): number =>
  rulings.typeBonus *
  Math.max(...attackTypesOf(almanac, by).map((type) => typeEdge(almanac, type, typesOf(almanac, on))));

function replacementButton(command: CommandOf<'switch' | 'sendOut'>, campaign: CampaignContext): Wording {
  const { open } = campaign;
  const { almanac } = open;
  const { mine, foe } = sidesOf(campaign);
  const next = memberOf(mine, command.legamon);
  const types = typesOf(almanac, next);
  const { trait } = entryOf(almanac.species, next.species);
  const facing = activeOf(foe);
  const [deals, takes] = isAble(facing) ? [bestEdge(open, next, facing), bestEdge(open, facing, next)] : [0, 0];
  const playerView = playerViewOf(campaign);
  const odds = playerView && command.type === 'switch' ? actionOdds(playerView, command) : null;
  const verb = command.type === 'switch' ? 'Switch to' : next === activeOf(mine) ? 'Stay with' : 'Send out';
  const tag = (shown: boolean, words: string) => (shown ? [words] : []);
  return {
    label: `${verb} ${next.name}`,
    picture: { almanac, species: next.species, bracelet: next.bracelet },
    notes: [
      `Level ${next.level} ${types.map(typeName).join(' and ')}, ${next.hp} of ${maxHp(next)} hp`,
      ...(trait ? [`${trait.name}. ${wordTrait(trait, types[0] ?? null, open.rulings)}`] : []),
      ...(odds?.is === 'switch' ? [`It walks into ${wordComing(odds, !!foe.form.winding)}`] : []),
    ],
    gains: [...tag(deals > 0, `Deals ${signed(deals)}`), ...tag(takes < 0, `Takes ${signed(takes)}`)],
    risks: [...tag(deals < 0, `Deals ${signed(deals)}`), ...tag(takes > 0, `Takes ${signed(takes)}`)],
  };
}

export const BATTLE_ACTIONS = {
  strike: {
    drawer: 'main',
    button: (command, campaign) => attackButton(command.pull ? 'Pulled Strike' : 'Strike', command, campaign),
    hint: 'A Strike is light, but it cannot be evaded.',
    press: 'series',
  },

  useMove: {
    drawer: 'main',
    button: (command, campaign) => attackButton(moveName(campaign.open.almanac, command.move), command, campaign),
    hint: 'Its damage and its effect are worth the most here, for the dice that it spends.',
    press: 'series',
  },

  wait: {
    drawer: 'main',
    button: () => ({
      label: 'Sleep on',
      picture: { glyph: 'type:dark' },
      notes: ['It may wake as the round ends.'],
    }),
    press: 'series',
  },

  sendOut: {
    drawer: 'main',
    button: replacementButton,
    hint: 'It is the best placed against this foe.',
    press: 'series',
  },

  breather: {
    drawer: 'breather',
    button: (command, campaign) => {
      const legamon = activeOf(sidesOf(campaign).mine);
      const dice = Math.min(
        campaign.open.rulings.breatherDice,
        poolSize(legamon, command.pool) - legamon[command.pool],
      );
      return {
        label: `Breather: ${dice > 0 ? `+${dice} ` : ''}${command.pool}`,
        picture: { glyph: 'battle:breather' },
      };
    },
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
    button: replacementButton,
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

  readyMove: {
    button: ({ move, instead }, { open }) => ({
      label: `Ready ${moveName(open.almanac, move)} in place of ${moveName(open.almanac, instead)}`,
      picture: { type: entryOf(open.almanac.moves, move).type },
    }),
    hint: 'It will serve better in the battles ahead.',
  },

  leaveOrders: { button: () => ({ label: 'Leave orders for the bot', picture: { icon: 'bot' } }) },
} satisfies Partial<Actions>;
