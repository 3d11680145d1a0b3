// The bot on an expedition, or stuck: every decision but those of battle.
import { type Command, chanceOf, type Journey, maxHp, type Sight, trailCheck } from '@monster-trainer/engine/ichi';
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
function waysToCamp({ open, trainer }: Sight, journey: Journey, cautious: boolean): Command[] {
  const forager = chanceOf(trailCheck(open, trainer, journey, 'forage')) >= 0.5;
  const lastNight = journey.returning ? journey.progress <= 1 : journey.progress + 1 === journey.length;
  const saving = !cautious && forager && trainer.pack.kebble === 1 && trainer.restless === 0 && !lastNight;
  const fires = trainer.team.some((legamon) => legamon.hp < maxHp(legamon)) ? [true, false] : [false];
  return [!saving, false].flatMap((eat) => fires.map((fire) => ({ type: 'camp', eat, fire })));
}

function wishesOf(sight: Sight, cautious: boolean): Command[] {
  const journey = sight.trainer.expedition;
  if (!journey) return [{ type: 'sendBeacon' }];
  const { leg } = journey;
  switch (leg.at) {
    case 'meeting':
      return approachesTo({ sight, journey, meeting: leg.meeting, cautious });
    case 'sighting':
      return [{ type: !cautious && shouldEngage(sight, journey, leg.legamon) ? 'engage' : 'passBy' }];
    case 'camp':
      return waysToCamp(sight, journey, cautious);
    case 'crossroads':
      return [{ type: shouldTurnBack(sight, journey, cautious) ? 'turnBack' : 'pressOn' }];
    case 'battle':
      return [];
  }
}

/** `cautious` plays for an absent person: it takes the safest way home, and spends little. */
export function suggestOnTrail(sight: Sight, { cautious }: { cautious: boolean }): Command {
  const repel: Command[] = cautious ? [] : [{ type: 'useRepel' }];
  const command = firstAllowed(sight, [...repel, ...wishesOf(sight, cautious)]);
  if (!command) throw new Error('There is nothing to decide on the trail');
  return command;
}
