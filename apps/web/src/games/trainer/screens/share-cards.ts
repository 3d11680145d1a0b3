// Monster Trainer's cards to share.
import type { Card } from '@monster-trainer/engine/core';
import {
  type Game,
  type Monster,
  type MonsterType,
  STATS,
  standings,
  teamByMerit,
} from '@monster-trainer/engine/trainer';
import { avatarSvg, type Player } from '../../../art/pawn.ts';
import { creatureCard, posed } from '../../../table/share/creature-card.ts';
import { resultCard } from '../../../table/share/result-card.ts';
import { count } from '../../../ui/text.ts';
import { describe } from '../art/describe.ts';
import { monsterGenes, monsterRig } from '../art/monster.ts';
import { scenerySvg } from '../art/scenery.ts';
import { monsterPicture } from '../stage/pixi/artwork.ts';
import { wordWinners } from '../words/events.ts';
import { TERMS, TYPE_NAMES } from '../words/terms.ts';
import { nameIn, type Players } from './presenter.ts';

const GAME = 'Monster Trainer';

const HAUNTS: Record<MonsterType, Card['suit']> = {
  flying: 'diamonds',
  stealthy: 'clubs',
  lumbering: 'hearts',
  amphibious: 'spades',
  digging: 'diamonds',
};

export const monsterCard = (monster: Monster, trainer?: Player): Promise<File> =>
  creatureCard({
    game: GAME,
    title: monster.name,
    scenery: scenerySvg({ suit: HAUNTS[monster.type], value: 2 + (monster.look % 9), deck: 0 }),
    creature: posed(monsterRig(monster)),
    trim: monsterGenes(monster).palette.accent,
    tags: [...(monster.legendary ? ['Legendary'] : []), TYPE_NAMES[monster.type], TERMS[monster.special]],
    stats: STATS.map((stat) => [TERMS[stat], `${monster.stats[stat]}${stat === 'health' ? '' : 'd'}`]),
    about: monster.lore?.description || describe(monster).description,
    trainer,
    record: monster.wins > 0 ? `${count(monster.wins, 'battle')} won` : 'Ready for battle',
  });

export const victoryCard = (game: Game, players: Players): Promise<File> =>
  resultCard({
    game: GAME,
    title: `${wordWinners(game.winners.map((seat) => nameIn(players, seat)))}!`,
    subtitle: `After ${count(game.round, 'round')}`,
    scenery: scenerySvg({ suit: 'hearts', value: 13, deck: 0 }),
    finishers: standings(game).flatMap(({ trainer, place }) => {
      const [player, [best]] = [players[trainer.seat], teamByMerit(trainer)];
      if (!player) return [];
      return {
        name: player.name,
        place,
        score: `Rank ${trainer.rank}`,
        face: avatarSvg(player),
        creature: best && monsterPicture(best.monster, 'idle'),
      };
    }),
  });
