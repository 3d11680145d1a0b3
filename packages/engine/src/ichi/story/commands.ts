// The feud and the works: what a player may do, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Place } from '../campaign.ts';
import type { RolledCheck } from '../check.ts';
import type { Passage } from '../content/lore.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { Work, WorkKind } from '../works/works.ts';
import type { Legacy } from './script.ts';
import type { Site } from './sites.ts';
import { type Closure, FACTIONS, type Faction, VENUES, type Verdict } from './story.ts';

export const storyCommands = ({ command, oneOf, int, id, place }: IchiFields) => [
  // A minor action.
  command('ride', { to: place }),
  // The rest are free. `chapter` counts from 1, so that an answer that comes late is not taken for the next scene's.
  command('takeStance', { chapter: int, at: oneOf(VENUES), index: int }),
  command('changeSides', { side: oneOf(FACTIONS) }),
  // No more is taken than the work still needs.
  command('give', { work: id, amount: int }),
];

export type StoryCommand = Declared<typeof storyCommands>;

export type StoryMoneyCause = 'magnate' | 'race' | 'legacy' | 'works';

export type StoryRefusal = { code: 'routeClosed' | 'ruinSealed' | 'needsSecrets' | 'needsAnswer' | 'noSwayToBring' };

export type SwayCause = 'stance' | 'deed' | 'race';

/** All are public but `stanceTaken`, `stanceSettled` and `inherited`. */
export type StoryEvent =
  | ({ type: 'chapterOpened'; number: number; site: Site } & Passage)
  | ({ type: 'chapterDecided'; number: number; ending: boolean } & Verdict)
  | ({ type: 'closed'; site: Site } & Closure)
  | { type: 'reopened'; site: Site }
  | { type: 'ruinUncovered'; ruin: Place; name: string; digger: string; look: number }
  /** The archaeologists' month, which leaves them at `depth`. At the bottom, the race is lost. */
  | { type: 'diggersDug'; ruin: Place; digger: string; look: number; roll: Roll; depth: number; bottom: boolean }
  | ({ type: 'workBuilt' } & Pick<Work, 'kind' | 'site' | 'givers'>)
  | ({ seat: SeatId } & (
      | { type: 'stanceTaken'; title: string; label: string }
      | { type: 'stanceSettled'; check: RolledCheck | null; passed: boolean; text: string }
      /** `from` is the side that was left, and `lost` the sway that did not come along. */
      | { type: 'sideTaken'; side: Faction; from: Faction | null; lost: number }
      | { type: 'swayed'; side: Faction | null; amount: number; cause: SwayCause }
      | ({ type: 'truthTold' } & Passage)
      | { type: 'raceWon'; ruin: Place; digger: string }
      | ({ type: 'inherited' } & Legacy)
      /** `matched` is what a magnate added. */
      | { type: 'gave'; kind: WorkKind; site: Site; amount: number; matched: number }
      | ({ type: 'workUsed' } & Pick<Work, 'kind' | 'site' | 'givers'>)
      | { type: 'rode'; to: Place; way: 'railway' | 'passage' }
    ));
