// Which Monster the turn options name as the Active one. Only the player ever changes it.
import { isAble, type Monster, unusedInTitle } from '@monster-trainer/engine/trainer';
import { useDraft } from '../../../../ui/draft.ts';
import type { PlayerSeat } from '../player-seat.ts';

export interface ActiveChoice {
  /** The Monsters that could be the Active one, when that is part of the decision. */
  able: Monster[];
  active: string | null;
  /** Whether the player has picked it for this turn, and not just left it as it was. */
  picked: boolean;
  setActive(id: string): void;
}

/** It stays as it was last turn, unless that Monster has fainted or has won its leg of a title match. */
export function useActive(mySeat: PlayerSeat | null): ActiveChoice {
  const [last, setLast] = useDraft('active', { id: '', round: 0 });
  const round = mySeat?.game.round ?? 0;
  const trainer = mySeat?.game.turns[mySeat.seat]?.step === 'option' ? mySeat.game.trainers[mySeat.seat] : undefined;
  const able = trainer?.team.filter(isAble) ?? [];
  const fresh = trainer ? unusedInTitle(trainer).filter(isAble) : [];
  const picked = last.round === round && able.some(({ id }) => id === last.id);
  const active = picked ? last.id : ((fresh.find(({ id }) => id === last.id) ?? fresh[0] ?? able[0])?.id ?? null);
  return { able, active, picked, setActive: (id) => setLast({ id, round }) };
}
