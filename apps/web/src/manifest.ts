// What a game tells the rest of the web app. Every page loads every manifest, so one holds only a few words and the
// functions that fetch the game's screens.
import type { AlertKind } from '@monster-trainer/protocol/table';
import type { ComponentType } from 'preact';
import type { ReplayProps } from './table/replay/source.ts';
import type { TableEntryProps } from './table/TableRouter.tsx';

export type ScreenLoader<Props = object> = () => Promise<ComponentType<Props>>;

export interface GameScreens {
  /** The lobby and the game itself, at `/g/CODE`. */
  table: ScreenLoader<TableEntryProps>;
  replay: ScreenLoader<ReplayProps>;
  /** At `/rules?ID`. */
  rules?: ScreenLoader;
  /** The game's section of `/gallery`. */
  gallery?: ScreenLoader;
  /** The editor of its content packs, at `/packs`. */
  packs?: ScreenLoader;
  /** The guided game, at `/learn`. Only the default game's is shown. */
  learn?: ScreenLoader;
  /** The home page's picture. Only the default game's is shown. */
  parade?: ScreenLoader;
  /** Draws a creature that the server's manifest put in a result, for clubs and profiles. */
  creature?: ScreenLoader<{ picture: object }>;
  /** Shows a build that a profile has kept. */
  favourite?: ScreenLoader<{ build: object }>;
}

export interface GameWording {
  /** What one playing of it is called: "game", "campaign". */
  noun: string;
  /** Completes "The dice can be verified when … ends". */
  diceEpoch: string;
  /** Names a round or a month, which are counted from 1. */
  period(number: number): string;
  /** The alerts that a player may ask for, each with its label. */
  alerts: [AlertKind, string][];
}

export interface Capabilities {
  /** The host may appoint a referee. */
  referee?: true;
  /** Once it has begun, its chat is lasting threads, with letters and notes. */
  writing?: true;
  /** The host may limit the time for each decision. */
  turnTimers?: true;
  /** A finished table links to the review in its replay, since the result screen does not show one. */
  reviewLink?: true;
}

export interface WebManifest {
  /** The id of its ruleset. */
  id: string;
  name: string;
  /** One line, under its name where a game is chosen. */
  about: string;
  /** Where the original comes from, for the home page's credits. */
  credit?: string;
  /** The options of "Play against bots", where they differ from the server's defaults. */
  soloOptions?: object;
  screens: GameScreens;
  /** Only what differs from `DEFAULT_WORDING`. */
  wording?: Partial<GameWording>;
  capabilities: Capabilities;
}
