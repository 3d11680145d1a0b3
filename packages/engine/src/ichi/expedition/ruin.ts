// Visit a ruin: a depth a day, down to the secret at the bottom, and out again.

import { copyOf } from '../../core/draft.ts';
import type { Place } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { reveal } from '../creations/reveal.ts';
import type { Rule } from '../move.ts';
import { findCurio, payAuthor } from '../referee/appearances.ts';
import { payMoney, payXp, XP } from '../rewards.ts';
import { claim, findsFor } from '../story/finds.ts';
import { inherit } from '../story/legacy.ts';
import { finishRace } from '../story/races.ts';
import { reachSite } from '../story/sway.ts';
import { useWork } from '../works/use.ts';
import type { Evening } from './context.ts';
import { attempt, type ExpeditionContext, everyone } from './context.ts';
import { rollEncounter } from './encounter.ts';
import type { GoalOf } from './expedition.ts';
import { findManual } from './finds.ts';
import { makeWay } from './pace.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { climbingCheck, isDark } from './trail-checks.ts';

export const visitRuin: Rule<'visitRuin'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.entries(playerView.open.region.ruins).map(([ruin, { base }]) => [
        { type: 'visitRuin', ruin: Number(ruin) },
        base === playerView.trainer.place ? null : 'notFromHere',
      ]),
    ),
  resolve(move, seat, { ruin }) {
    const { name } = entryOf(move.before.region.ruins, ruin);
    const survey = entryOf(move.game.wilds.ruins, ruin);
    if (survey.author !== undefined) {
      payAuthor(move, survey.author, 'location', name);
      delete entryOf(move.edit('wilds', 'ruins'), ruin).author;
    }
    const known = ruin in move.trainer(seat).knows.ruins;
    setOut(move, seat, { goal: { kind: 'ruin', ruin }, towards: name, route: null, length: survey.depths, known });
  },
};

export function descend(context: ExpeditionContext): boolean {
  const { move, seat, trainer, expedition } = context;
  if (expedition.returning) return rollEncounter(context, 'ascent');
  expedition.progress++;
  const dark = isDark(trainer, expedition);
  move.tell([seat], { type: 'descended', seat, depth: expedition.progress, dark });
  return rollEncounter(context, dark ? 'dark' : 'ruin');
}

/** Whether the trainer is out. If not, the next day is spent climbing one depth the long way. */
export function climbOut(context: ExpeditionContext): boolean {
  const { move, seat, trainer, expedition } = context;
  const { goal, progress } = expedition;
  const hauled = goal.kind === 'ruin' && useWork(move, seat, 'dig', String(goal.ruin));
  const check = progress > 0 && !hauled ? climbingCheck(move.before, trainer, expedition) : null;
  const out = !check || attempt(context, 'climbingOut', check);
  expedition.returning = true;
  if (out && expedition.hidden.achieved && goal.kind === 'ruin')
    for (const member of everyone(context)) payCommissions(member, goal.ruin);
  return out;
}

function payCommissions({ move, seat }: ExpeditionContext, ruin: Place): void {
  for (const [id, call] of Object.entries(move.game.calls)) {
    if (call.kind !== 'commission' || call.ruin !== ruin) continue;
    if (call.answered.includes(seat) || (call.only ?? seat) !== seat) continue;
    move.edit('calls', id).answered.push(seat);
    payMoney(move, seat, call.pay, 'commission');
  }
}

function discover({ move, seat, trainer: { knows } }: ExpeditionContext, index: number): void {
  const { secrets, pieces, answer } = move.before.wilds;
  const secret = secrets[index];
  if (!secret) throw new Error(`There is no secret ${index}`);
  const passage = { title: secret.title, text: secret.text };
  knows.secrets[index] = passage;
  move.tell([seat], { type: 'secret', seat, passage });
  payXp(move, seat, XP.secret, 'secret', 'team');
  if (knows.answer || !secrets.slice(0, pieces).every((_, piece) => piece in knows.secrets)) return;
  knows.answer = copyOf(answer);
  move.tell([seat], { type: 'answer', seat, passage: answer });
  inherit(move, seat);
}

/** The next of those that the ruin was dealt, and one of the region's own for each find that it holds besides. */
function secretsAt({ move, seat, trainer }: ExpeditionContext, ruin: Place): number[] {
  const { wilds } = move.before;
  const isNew = (index: number) => !(index in trainer.knows.secrets);
  const dealt = entryOf(wilds.ruins, ruin).secrets.filter(isNew).slice(0, 1);
  const lacked = [...Array(wilds.pieces).keys()].filter((index) => isNew(index) && !dealt.includes(index));
  const finds = findsFor(move.game, trainer).filter((find) => find.ruin === ruin && claim(move, seat, find.thing));
  return [...dealt, ...lacked.slice(0, finds.length)];
}

function reachBottom(context: ExpeditionContext, ruin: Place): void {
  const { move, seat, trainer, expedition } = context;
  const { knows } = trainer;
  const { depths, hazards, species, remoteness } = entryOf(move.before.wilds.ruins, ruin);
  for (const id of species) reveal(move, id);
  const researched = knows.ruins[ruin]?.researched ?? false;
  knows.ruins[ruin] = copyOf({ depths, hazards, species, remoteness, researched });
  expedition.length = depths;
  expedition.hidden.achieved = true;

  const found = secretsAt(context, ruin);
  const { name } = entryOf(move.before.region.ruins, ruin);
  move.tell('all', { type: 'delved', seat, ruin, name, secret: found.length > 0 });
  finishRace(move, seat, ruin);
  reachSite(move, seat, String(ruin));
  if (found.length === 0) findManual(context);
  for (const index of found) discover(context, index);
  findCurio(move, seat);
}

export function afterRuinDay(context: ExpeditionContext, { ruin }: GoalOf<'ruin'>): Evening {
  const { expedition } = context;
  // On the way down, the morning counted the depth already: only a delay or a shortcut is left to count.
  if (!expedition.returning) expedition.hidden.pace--;
  makeWay(expedition);
  if (!expedition.returning) {
    if (expedition.progress < expedition.hidden.length) return 'camp';
    for (const member of everyone(context)) reachBottom(member, ruin);
  }
  return climbOut(context) ? 'over' : 'camp';
}
