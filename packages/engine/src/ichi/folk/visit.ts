// Putting a scene to a trainer away from the trail.
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { entryOf } from '../content/almanac.ts';
import type { Approach, Effect, Scene } from '../content/lore.ts';
import type { Move } from '../move.ts';
import { beginMeeting } from './acquaintance.ts';
import { type Company, type Reply, type TownEffect, visitId } from './folk.ts';

const IN_TOWN: Effect['is'][] = ['friend', 'bond', 'rumour', 'manual', 'money', 'item', 'folk'];

/** A lost day or a wound means nothing a few steps from a bed and a clinic. */
export const isTownEffect = (effect: Effect): effect is TownEffect => IN_TOWN.includes(effect.is);

const isShown = (effect: TownEffect): boolean => effect.is !== 'folk' || effect.deed.is !== 'remember';
const shownOf = (effects: Effect[] = []): TownEffect[] => effects.filter(isTownEffect).filter(isShown);

const replyOf = ({ label, needs, check, success, failure }: Approach): Reply => ({
  label,
  needs: needs ?? null,
  check: check ?? null,
  success: shownOf(success.effects),
  failure: shownOf(failure?.effects),
});

export function openVisit(move: Move, seat: SeatId, company: Company, recall: string, scene: Scene): void {
  const { title, text, approaches } = scene;
  const visit = { company, title, recall, text, replies: approaches.map(replyOf), hidden: approaches };
  move.trainer(seat).folk.visits[visitId(company)] = copyOf(visit);
  if (company.is === 'legamon') return;
  move.tell([seat], { type: 'called', seat, rival: company.is === 'rival', name: company.name });
}

/** A character comes to a trainer in town with their next scene, unless they are waiting already. */
export function callOn(move: Move, seat: SeatId, id: string): void {
  const trainer = move.trainer(seat);
  if (id in trainer.folk.visits) return;
  const character = entryOf(move.before.lore.characters, id);
  const { recall, scene } = beginMeeting(trainer, id, character);
  openVisit(move, seat, { is: 'character', id, name: character.name, look: character.look }, recall, scene);
}
