// Callers, the rival and quality time: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { SpeciesId, Tag } from '../content/almanac.ts';
import type { Parting } from '../content/folk/types.ts';
import type { IchiFields } from '../fields.ts';
import type { Perk } from './bond.ts';
import type { Company, Trick } from './folk.ts';

export const folkCommands = ({ command, id, int }: IchiFields) => [command('reply', { visit: id, index: int })];

export type FolkRefusal = { code: 'hadCandy' };

export type FolkEvent = { seat: SeatId } & (
  | { type: 'called'; rival: boolean; name: string }
  /** All that the trainer was told before choosing. What came of it follows, as on the trail. */
  | { type: 'visited'; company: Company['is']; title: string; text: string }
  | { type: 'lessonLearned'; name: string; tag: Tag }
  | { type: 'trickLearned'; name: string; trick: Trick; forgot: string | null }
  | { type: 'bondStage'; name: string; bond: number; gained: Perk[]; lost: Perk[] }
  /** Public only at IPRIC. */
  | { type: 'rivalSpoke'; name: string; line: string }
  /** Public, as is the next. */
  | { type: 'rivalMet'; name: string; starter: SpeciesId }
  /** `won` and `lost` are the trainer's, with this match counted. */
  | { type: 'rivalFought'; name: string; parting: Exclude<Parting, 'ducked'>; won: number; lost: number }
);
export type FolkMoneyCause = 'visit';
