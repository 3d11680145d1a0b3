// How a storyline takes part in expeditions. Each fills in the hooks that it needs, and `index.ts` asks them in turn.
import type { Refusal } from '../../commands.ts';
import type { Scene } from '../../content/lore.ts';
import type { PlayerView } from '../../view-types.ts';
import type { SetOutCommand } from '../commands.ts';
import type { ExpeditionContext } from '../context.ts';
import type { Meeting } from '../expedition.ts';
import type { Happening, Weights } from '../rulings.ts';

/** A scene that is ready to be put to the player. `look` seeds the portrait of whoever it is with. */
export interface Staged {
  kind: Meeting['kind'];
  id: string;
  scene: Scene;
  look: number | null;
}

/** `Deed` is what its scenes' own effects do. */
export interface Plot<Deed> {
  /** Why a trainer may not set out this way. A browser asks this too. */
  bars?(playerView: PlayerView, command: SetOutCommand): Refusal | null;
  /** Its scene for today, which takes the place of the roll for an encounter. */
  sceneFor?(context: ExpeditionContext): Staged | null;
  /** The encounter table as it stands here. */
  weigh?(context: ExpeditionContext, table: Weights<Happening>): Weights<Happening>;
  /** Whether tonight is spent under a roof, with a warm meal. */
  lodges?(context: ExpeditionContext): boolean;
  /** After every night out, and before the trainer is found to be helpless. */
  wakes?(context: ExpeditionContext): void;
  /** A journey has been finished, and its route charted. */
  arrives?(context: ExpeditionContext, route: string): void;
  /** If this begins a battle or another meeting, the encounter goes on. `helper` is the legamon that helped. */
  enact?(context: ExpeditionContext, deed: Deed, helper: string | null): void;
}
