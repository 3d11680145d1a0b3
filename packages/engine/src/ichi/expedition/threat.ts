// A wild threat: days spent wearing it down or winning it round, and then the showdown.
import type { Call, Campaign } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Scene, Threat } from '../content/lore.ts';
import { check, hurt, scene, simply } from '../content/scene.ts';
import { maxHp } from '../legamon.ts';
import { payRank, payXp } from '../rewards.ts';
import { hatch } from '../team/hatch.ts';
import { enter } from '../team/join.ts';
import { fill, fillScene } from './blanks.ts';
import { type Evening, type ExpeditionContext, everyone } from './context.ts';
import { meet } from './meeting.ts';
import { battleWild } from './wild.ts';

type Wanted = Extract<Call, { kind: 'threat' }>;

/** A notice that names no set piece gets the first that suits its species. */
export function threatOf({ lore, almanac }: Campaign, { scene: id, species }: Wanted): Threat {
  const { types } = entryOf(almanac.species, species);
  const ids = Object.keys(lore.threats);
  const suited = ids.find((each) => lore.threats[each]?.types.some((type) => types.includes(type)));
  return entryOf(lore.threats, id ?? suited ?? ids[0] ?? '');
}

const wordsOf = ({ almanac, region }: Campaign, { species, place }: Wanted) => ({
  beast: entryOf(almanac.species, species).name,
  place: entryOf(region.settlements, place).name,
});

/** A threat that spurns the offer gets in a blow first, or nobody would ever fight without trying. */
const showdownOf = ({ showdown, calmed, spurned }: Threat, level: number): Scene =>
  scene(showdown.title, showdown.text, simply('Stand and fight', '', { is: 'showdown' }), {
    ...check('charm', 'Befriend it', [calmed, { is: 'calmed' }], [spurned, hurt(level), { is: 'showdown' }]),
    needs: { is: 'soothed', says: 'it to have been soothed' },
  });

export function stalkThreat(context: ExpeditionContext, id: string, call: Wanted): void {
  const { move, expedition } = context;
  const threat = threatOf(move.before, call);
  const today = threat.stages[expedition.progress] ?? showdownOf(threat, expedition.threat?.level ?? 1);
  meet(context, 'threat', id, fillScene(today, wordsOf(move.before, call)), null);
  for (const { seat } of everyone(context)) enter(move, seat, call.species);
}

export function gainOnThreat({ move, seat, expedition: { threat } }: ExpeditionContext, edge: 'wear' | 'soothe'): void {
  if (!threat) return;
  threat[edge === 'wear' ? 'worn' : 'soothed']++;
  move.tell([seat], { type: 'gainedOn', seat, species: threat.species, edge });
}

export const isSoothedTwice = ({ expedition }: ExpeditionContext): boolean => (expedition.threat?.soothed ?? 0) > 1;

/** The one try at friendship is the showdown's own. */
export function fightThreat(context: ExpeditionContext): void {
  const { move, expedition } = context;
  if (!expedition.threat) throw new Error('There is no threat to fight');
  const { species, level, fury, worn } = expedition.threat;
  const beast = hatch(move, species, level);
  beast.hp = Math.max(1, Math.ceil(maxHp(beast) * (1 - worn * move.before.rulings.wearShare)));
  battleWild(context, beast, 'angry', fury);
}

/** Printed: 1 for befriending a wild legamon, and its level if it was angry. */
export const calmingXp = ({ expedition }: ExpeditionContext): number => 1 + (expedition.threat?.level ?? 0);

function settle({ move, seat, expedition }: ExpeditionContext): void {
  expedition.hidden.achieved = true;
  payRank(move, seat, 'threat');
}

export function calmThreat(context: ExpeditionContext, helper: string | null): void {
  payXp(context.move, context.seat, calmingXp(context), 'befriended', helper);
  settle(context);
}

export function beatThreat(context: ExpeditionContext, call: Wanted): void {
  const { move, seat } = context;
  const text = fill(threatOf(move.before, call).beaten, wordsOf(move.before, call));
  if (context.expedition.threat) move.tell([seat], { type: 'epilogue', seat, text });
  for (const each of everyone(context)) settle(each);
}

export function afterThreatDay({ expedition }: ExpeditionContext): Evening {
  expedition.progress++;
  return expedition.progress < expedition.hidden.length ? 'lodged' : 'over';
}
