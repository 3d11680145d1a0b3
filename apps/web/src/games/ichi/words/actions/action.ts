// What a descriptor holds: everything that the web app says or shows of one command.
import type {
  Almanac,
  Check,
  Command,
  CommandOf,
  Event,
  EventOf,
  MoneyCause,
  Place,
  PlayerView,
  Roll,
  SetOutCommand,
  SpeciesId,
  Thing,
  Type,
} from '@monster-trainer/engine/ichi';
import type { SoundName } from '../../../../stage/sound.ts';
import type { IconName } from '../../../../ui/icon-names.ts';
import type { GlyphName } from '../../glyph-names.ts';
import type { CampaignContext } from '../../screens/context.ts';
import type { LogContext } from '../events/voice.ts';

export type ButtonPicture =
  | { icon: IconName }
  | { glyph: GlyphName }
  | { thing: Thing }
  | { type: Type }
  | { almanac: Almanac; species: SpeciesId; bracelet?: boolean; silhouette?: boolean };

/** What a button says of its command. */
export interface Wording {
  label: string;
  picture?: ButtonPicture;
  notes?: string[];
  /** What it does in a word or two, for a small button, which has no room for the notes. */
  gist?: string;
  /** The check that it turns on, shown with each bonus and the exact chance. */
  check?: Check | null;
  /** Any other chance. It is shown in place of the check's. */
  chance?: { is: number; of: string };
  gains?: string[];
  risks?: string[];
}

/** How a major or minor action appears in the month's menu. */
export interface MenuEntry {
  name: string;
  picture: ButtonPicture;
  /** Why the rules offer none of it. */
  none: string;
  /** The page that lists the ways to take it. Without one, the menu's button takes the action at once. */
  list?: { title: string; about: string };
}

/** What glows on the map. */
export interface MapMarks {
  routes: string[];
  places: Place[];
}

export type DrawerName = 'breather' | 'items' | 'winOver' | 'switch' | 'leave';

/** A roll on the stage: what it is for, and what came of it. */
export interface RollCaption {
  roll: Roll;
  purpose: string;
  outcome: string;
}

export interface EventWords<E = Event> {
  log(event: E, context: LogContext): string | null;
  /** With this, the player sees the event's dice thrown. */
  caption?(event: E): RollCaption;
  sound?: SoundName;
  /** The journal and the recap leave it out, since another event tells its result. */
  logOnly?: true;
}

export interface Action<C = Command> {
  button(command: C, campaign: CampaignContext): Wording;
  /** Why the bot suggests it. */
  hint?: string;
  /**
   * How its button is protected from a tap that was aimed at another.
   * - `irreversible`: it gives up a month, a fight or an expedition, or binds the player to a bargain.
   * - `costly`: it spends the month's minor action, an item, a single try, or the player's say in a battle.
   * - `series`: it is chosen many times in a row, so any other kind of button that follows it is protected.
   */
  press?: 'irreversible' | 'costly' | 'series';
  /** It is offered on the trail. A `tool` is offered only to a trainer who carries its item. */
  trail?: 'decision' | 'tool';
  /** It is offered in battle: in a drawer, or among the `main` buttons while none is open. */
  drawer?: DrawerName | 'main';
  /** The events that it causes and no other action does. */
  events?: { [Type in Event['type']]?: EventWords<EventOf<Type>> };
}

type RequiredOf<Type, Kinds, Fields> = Type extends Kinds ? Fields : unknown;

export type Actions = {
  [Type in Command['type']]: Action<CommandOf<Type>> & { menu?: MenuEntry } & RequiredOf<
      Type,
      SetOutCommand['type'],
      { menu: MenuEntry; marks(command: CommandOf<Type>, playerView: PlayerView): MapMarks }
    > &
    // What everyone reads that the trainer did, without the trainer's name: "took on odd jobs".
    RequiredOf<Type, EventOf<'minorAction'>['action'], { menu: MenuEntry; deed(legamon: string): string }> &
    // How the log accounts for the money that it pays: "in wages".
    RequiredOf<Type, MoneyCause, { earned: string }>;
};
