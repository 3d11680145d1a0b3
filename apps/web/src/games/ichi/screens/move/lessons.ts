// The guided first month: which tip there is for each moment.

import type { Command } from '@monster-trainer/engine/ichi';
import type { CampaignContext } from '../context.ts';
import type { MenuStep } from '../ui-state.ts';

export const LESSONS = {
  create: 'Welcome! Reach Rank 100 to enter IPRIC, and win it to be champion. First, a home, a starter and a Knack.',
  shop: 'A month is one major action and one minor. Shopping takes neither, and you need only buy for the trip that you plan.',
  major:
    'Now a major action. Each earns Rank in its own way, and its button says how much. Your town’s routes glow on the map.',
  plan: 'A night needs food and shelter, and the planner warns of what you lack. A drill or a tool adds 1 to a likely check.',
  meeting:
    'A check passes 1 time in 6, and more with a fitting legamon, move, item or Knack. ▲ is what a pass gains, and ▼ what a failure costs.',
  sighting: 'A calm legamon is safe practice, as it stops at 1 hp. Weaken it and throw a block, or befriend it.',
  camp: 'Camp passes by your routine unless something is at stake. Food and shelter give rest, and a fire makes the meal heal.',
  battle:
    'Square dice are stamina and round ones focus. One of each returns a round, and those you keep help you evade. If all your team faints in the wild, you are stuck.',
  minor: 'You still have a minor action. A job pays for gear, and training or quality time helps a legamon grow.',
  end: 'That is a month! End it when you have shopped. The next begins once all are done or time is up, with your team healed.',
};

export type Lesson = keyof typeof LESSONS;

type Moment = Pick<CampaignContext, 'open' | 'own' | 'trainer'>;

/** A tip is about what the gold button does, if there is one. */
export function lessonFor({ open, own, trainer }: Moment, step: MenuStep, suggestion: Command | null): Lesson | null {
  if (!trainer) return 'create';
  if (own?.battle) return 'battle';
  const at = trainer.expedition?.leg.at;
  if (at) return at === 'meeting' || at === 'sighting' || at === 'camp' ? at : null;
  if (trainer.plight || step.at === 'action') return null;
  if (step.at === 'plan') return 'plan';
  const { major, minor } = trainer.took;
  if (open.options.oneAction ? major || minor : major && minor) return 'end';
  if (major) return 'minor';
  const shopping = suggestion ? suggestion.type === 'buy' : Object.keys(trainer.pack).length === 0;
  return shopping ? 'shop' : 'major';
}
