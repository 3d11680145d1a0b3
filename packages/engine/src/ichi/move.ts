// A move in progress: a draft of the campaign to change in place, the dice, and what has been told so far.
import { current, type Draft, Immer, isDraft } from 'immer';
import { HIDDEN_STREAM, type Roller, streamOf, TABLE_STREAM } from '../core/dice.ts';
import type { Audience, SeatId, Told, World } from '../core/ruleset.ts';
import { hiddenStream, openStream, ownStream } from '../core/streams.ts';
import { battleOf, type Campaign, type Trainer } from './campaign.ts';
import type { Check, RolledCheck } from './check.ts';
import type { Choice, Command, CommandOf } from './commands.ts';
import { entryOf } from './content/almanac.ts';
import type { Event, Roll } from './events.ts';
import type { Legamon } from './legamon.ts';
import type { PlayerView } from './view-types.ts';

/** One command's rule. `resolve` is reached only by a command that `offer` left open. */
export interface Rule<Type extends Command['type']> {
  offer(playerView: PlayerView): Choice<CommandOf<Type>>[];
  resolve(move: Move, seat: SeatId, command: CommandOf<Type>): void;
}

export type Rules<Type extends Command['type']> = { [Each in Type]: Rule<Each> };

const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/** A plain copy of part of the draft, for an event or for a second place in the state. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  const plain: T = isDraft(value) ? current(value as Draft<T>) : value;
  if (Array.isArray(plain)) return plain.map(copyOf) as T;
  const copy = { ...plain };
  for (const key in copy) {
    const field = copy[key];
    // The state is plain JSON, which has no undefined.
    if (field === undefined) delete copy[key];
    else if (typeof field === 'object') copy[key] = copyOf(field);
  }
  return copy;
}

/** The blow by blow of a battle is left out of journals. */
const isChronicled = (event: Event): boolean => !('battle' in event) || event.type === 'battleEnded';

export class Move {
  readonly game: Campaign;
  readonly events: Told<Event>[] = [];
  /** The seats whose trainers this move may have changed by name. */
  readonly concerned = new Set<SeatId>();
  readonly now: number;
  /** For what befalls whoever acts, where no event shows the dice. Its key is revealed only when the campaign ends. */
  readonly unseen: Roller;
  /** For the dice of whoever acts, where an event shows them to everyone. */
  readonly open: Roller;
  /** For what everyone will see, whoever's move brings it about. */
  readonly table: Roller;
  /** For the hidden world. Its key is revealed only when the campaign ends. */
  readonly hidden: Roller;

  /** `before` is quicker to read than the draft, for what the move has not changed. */
  constructor(
    readonly before: Campaign,
    private readonly world: World,
    readonly actor: string = TABLE_STREAM,
  ) {
    this.game = immer.createDraft(before);
    this.now = world.now;
    this.unseen = this.unseenBy(actor);
    this.open = streamOf(world.dice, actor === TABLE_STREAM ? actor : openStream(actor));
    this.table = streamOf(world.dice, TABLE_STREAM);
    this.hidden = streamOf(world.dice, HIDDEN_STREAM);
  }

  finish(): Campaign {
    return immer.finishDraft(this.game);
  }

  tell(to: Audience, event: Event): void {
    this.events.push({ to, event: copyOf(event), ...(isChronicled(event) && { chapter: this.game.month }) });
  }

  /** Every roll of this must stand in an event for the seat, since the seat's replay will hold it. */
  shownTo(seat: SeatId): Roller {
    return streamOf(this.world.dice, ownStream(seat));
  }

  unseenBy(seat: SeatId): Roller {
    return streamOf(this.world.dice, hiddenStream(seat));
  }

  roll(count: number, sides = 6): Roll {
    return { sides, faces: this.shownTo(this.actor)(count, sides) };
  }

  check(check: Check): RolledCheck {
    const { faces } = this.roll(check.advantage ? 2 : 1);
    return { ...check, faces, passed: Math.min(...faces) <= check.target };
  }

  newId(): string {
    const { made } = this.game;
    made[this.actor] = (made[this.actor] ?? 0) + 1;
    return `${this.actor}-${made[this.actor]}`;
  }

  trainer(seat: SeatId): Trainer {
    this.concerned.add(seat);
    return entryOf(this.game.trainers, seat);
  }

  /** A seat's team, wherever it is: during a battle, the battle holds it. */
  team(seat: SeatId): Legamon[] {
    const battle = battleOf(this.game.battles, seat);
    if (!battle || battle.result) return this.trainer(seat).team;
    return (battle.home.seat === seat ? battle.home : battle.away).team;
  }
}

export const totalOf = ({ faces }: Pick<Roll, 'faces'>): number => faces.reduce((sum, face) => sum + face, 0);
