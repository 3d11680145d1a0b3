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
import { type Outlook, WEEDKILLER, worthOf, worthOfGivingUp } from './prospects.ts';
import { shouldEngage, shouldTurnBack } from './way.ts';

const UNAIDED = { lead: false, supply: false };
const AIDED = [
  { lead: true, supply: false },
  { lead: false, supply: true },
  { lead: true, supply: true },
];

/** Best first, whether or not each is on offer. */
function approachesTo(outlook: Outlook): Command[] {
  const ways = outlook.meeting.prospects.flatMap((prospect, index): [Command, number][] => [
    [{ type: 'approach', index }, worthOf(outlook, prospect, UNAIDED)],
    ...(prospect.aids.lead || prospect.aids.supply ? AIDED : []).map((asked): [Command, number] => [
      { type: 'approachWith', index, ...asked },
      worthOf(outlook, prospect, asked),
    ]),
  ]);
  ways.push(
    [{ type: 'killWeeds' }, worthOf(outlook, WEEDKILLER, UNAIDED)],
    [{ type: 'turnBack' }, worthOfGivingUp(outlook)],
  );
  return ways.sort(([, a], [, b]) => b - a).map(([command]) => command);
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
  const command = firstAllowed(playerView, [{ type: 'carryHome' }, ...repel, ...wishesOf(playerView, cautious)]);
  if (!command) throw new Error('There is nothing to decide on the trail');
  return command;
}
