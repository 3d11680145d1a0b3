// The bot on an expedition, or stuck: every decision but those of battle.
import {
  type Command,
  chanceOf,
  type ExpeditionView,
  maxHp,
  type PlayerView,
  trailCheck,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import { type Outlook, WEEDKILLER, worthOf } from './prospects.ts';
import { shouldEngage, shouldTurnBack } from './way.ts';

/** Best first. */
function approachesTo(outlook: Outlook): Command[] {
  return [
    ...outlook.meeting.prospects.map((prospect, index) => ({
      prospect,
      command: { type: 'approach', index } as const,
    })),
    { prospect: WEEDKILLER, command: { type: 'killWeeds' } as const },
  ]
    .map(({ prospect, command }) => ({ command, worth: worthOf(outlook, prospect) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ command }) => command);
}

/** A first night without rest costs little, so a good forager keeps the last Kebble for after one. */
function waysToCamp({ open, trainer }: PlayerView, expedition: ExpeditionView, cautious: boolean): Command[] {
  const forager = chanceOf(trailCheck(open, trainer, expedition, 'forage')) >= 0.5;
  const lastNight = expedition.returning ? expedition.progress <= 1 : expedition.progress + 1 === expedition.length;
  const saving = !cautious && forager && trainer.pack.kebble === 1 && trainer.restless === 0 && !lastNight;
  const fires = trainer.team.some((legamon) => legamon.hp < maxHp(legamon)) ? [true, false] : [false];
  return [!saving, false].flatMap((eat) => fires.map((fire) => ({ type: 'camp', eat, fire })));
}

function wishesOf(playerView: PlayerView, cautious: boolean): Command[] {
  const expedition = playerView.trainer.expedition;
  if (!expedition) return [{ type: 'sendBeacon' }];
  const { leg } = expedition;
  switch (leg.at) {
    case 'meeting':
      return approachesTo({ playerView, expedition, meeting: leg.meeting, cautious });
    case 'sighting':
      return [{ type: !cautious && shouldEngage(playerView, expedition, leg.legamon) ? 'engage' : 'passBy' }];
    case 'camp':
      return waysToCamp(playerView, expedition, cautious);
    case 'crossroads':
      return [{ type: shouldTurnBack(playerView, expedition, cautious) ? 'turnBack' : 'pressOn' }];
    case 'battle':
      return [];
  }
}

/** `cautious` plays for an absent person: it takes the safest way home, and spends little. */
export function suggestOnTrail(playerView: PlayerView, { cautious }: { cautious: boolean }): Command {
  const repel: Command[] = cautious ? [] : [{ type: 'useRepel' }];
  const command = firstAllowed(playerView, [...repel, ...wishesOf(playerView, cautious)]);
  if (!command) throw new Error('There is nothing to decide on the trail');
  return command;
}
