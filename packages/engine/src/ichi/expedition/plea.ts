// A homesteader's plea: one approach a day, each tried once, until one works or the days run out.
import type { Call } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Scene } from '../content/lore.ts';
import { check, paying, scene } from '../content/scene.ts';
import { fillScene } from './blanks.ts';
import type { Evening, ExpeditionContext } from './context.ts';
import { lookOf, meet } from './meeting.ts';

type Plea = Extract<Call, { kind: 'homesteader' }>;

/** For a call that has only a skill to go on, as a referee's has. */
function plainScene({ move, expedition }: ExpeditionContext, { title, text, name, tags }: Plea): Scene {
  const thanks = `${name} shakes your hand, and means it.`;
  const label = expedition.day === 1 ? 'Lend a hand' : 'Try again';
  return scene(
    title,
    text,
    ...tags.map((tag) => check(tag, label, [thanks, 'helped'], ['The light goes with the job half done.'])),
    paying(move.before.rulings.hiredHelp, 'Hire somebody who knows how', thanks, 'helped'),
  );
}

function sceneOf(context: ExpeditionContext, call: Plea): Scene {
  const { lore, region } = context.move.before;
  if (call.scene === null) return plainScene(context, call);
  const place = entryOf(region.settlements, call.place).name;
  const whole = fillScene(entryOf(lore.pleas, call.scene), { name: call.name, place });
  const { tried } = context.expedition.hidden;
  return { ...whole, approaches: whole.approaches.filter(({ label }) => !tried.includes(label)) };
}

export function hearPlea(context: ExpeditionContext, id: string, call: Plea): void {
  meet(context, 'plea', id, sceneOf(context, call), lookOf(call.name));
}

/** Any approach that works is the end of it, even one that was no help to the homesteader. */
export function noteTry({ expedition }: ExpeditionContext, label: string, passed: boolean): void {
  expedition.hidden.tried.push(label);
  if (passed) expedition.progress = expedition.hidden.length;
}

export function afterPleaDay(context: ExpeditionContext, call: Plea): Evening {
  const { day, progress, hidden } = context.expedition;
  const standing = progress < hidden.length && day < context.move.before.rulings.pleaTries;
  return standing && sceneOf(context, call).approaches.length > 0 ? 'lodged' : 'over';
}
