// The guided first month: which note the coach has for each moment.

import type { Sitting } from '../../sitting.ts';
import type { Step } from '../desk.ts';

export const LESSONS = {
  create:
    'Welcome to the plains. Reach Rank 100 to qualify for IPRIC, and win it to be champion. First choose a home, a starter, and a Knack that gives +2 to one kind of check.',
  shop: 'Each month you get one major action and one minor, in either order. Shopping is free, so open the Shop first: Kebble and a Tent for the trail, and a Legablock for catching.',
  major:
    'Now pick a major action. Travel is a good first one: the routes from your town glow on the map. The gold button is always a sound choice.',
  plan: 'The planner warns of anything that you lack. A night needs food and shelter, or you wake tired, and then injured.',
  meeting:
    'A check passes 1 time in 6, and each fitting legamon, move, item or Knack betters that. Every button shows its exact chance: green is what it may gain, red what it risks.',
  sighting:
    'A calm legamon is safe practice, as it stops at 1 hp. Weaken it and throw a block to catch it, or try to befriend it.',
  camp: 'Food and shelter give rest, and a fire makes the meal heal. You can turn back on any morning.',
  battle:
    'A Strike spends stamina, which comes back a die a turn. A move spends focus, and hits harder. Your guard answers the foe’s next attack. If your whole team faints in the wild you are stuck, so run in time.',
  minor: 'You still have a minor action. A job pays for gear, and training or quality time helps a legamon grow.',
  end: 'That is a month! End it when you have finished shopping. The next begins once everyone is done or time runs out, and your team heals in full.',
};

export type Lesson = keyof typeof LESSONS;

type Moment = Pick<Sitting, 'open' | 'own' | 'trainer'>;

export function lessonFor({ open, own, trainer }: Moment, step: Step): Lesson | null {
  if (!trainer) return 'create';
  if (own?.battle) return 'battle';
  const at = trainer.expedition?.leg.at;
  if (at) return at === 'meeting' || at === 'sighting' || at === 'camp' ? at : null;
  if (trainer.plight || step.at === 'action') return null;
  if (step.at === 'plan') return 'plan';
  const { major, minor } = trainer.took;
  if (open.options.oneAction ? major || minor : major && minor) return 'end';
  if (major) return 'minor';
  return Object.keys(trainer.pack).length === 0 ? 'shop' : 'major';
}
