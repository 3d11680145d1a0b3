// A move in progress: a draft of the campaign, the dice, and what has been told so far.

import { HIDDEN_STREAM, type Roller, streamOf, TABLE_STREAM } from '../core/dice.ts';
import type { Resolver } from '../core/dispatch.ts';
import { copyOf, Draft } from '../core/draft.ts';
import type { Audience, SeatId, Told, World } from '../core/ruleset.ts';
import { hiddenStream, openStream, ownStream } from '../core/streams.ts';
import { sideFor } from './battle/battle.ts';
import { battleOf, type Campaign, type Trainer } from './campaign.ts';
import type { Check, RolledCheck } from './check.ts';
import type { Choice, Command, CommandOf, Refusal } from './commands.ts';
import type { Event, Roll } from './events.ts';
import type { Legamon } from './legamon.ts';
import { partyOut } from './party/party.ts';
import { isOfTheTale } from './party/tale.ts';
import type { PlayerView } from './view-types.ts';

export interface Rule<Type extends Command['type']> extends Resolver<Campaign, Move, CommandOf<Type>, Refusal> {
  offer(playerView: PlayerView): Choice<CommandOf<Type>>[];
}

export type Rules<Type extends Command['type']> = { [Each in Type]: Rule<Each> };

/** The blow by blow of a battle is left out of journals. */
const isChronicled = (event: Event): boolean => !('battle' in event) || event.type === 'battleEnded';

export class Move extends Draft<Campaign> {
  readonly events: Told<Event>[] = [];
  /** The seats whose trainers this move may have changed by name. */
  readonly concerned = new Set<SeatId>();
  readonly now: number;
  /** The seat whose command this is, which `turnTo` leaves alone. */
  readonly sender: string;
  /** For what befalls whoever acts, where no event shows the dice. Its key is revealed only when the campaign ends. */
  unseen: Roller;
  /** For the dice of whoever acts, where an event shows them to everyone. */
  open: Roller;
  /** For what everyone will see, whoever's move brings it about. */
  readonly table: Roller;
  /** For the hidden world. Its key is revealed only when the campaign ends. */
  readonly hidden: Roller;

  constructor(
    before: Campaign,
    private readonly world: World,
    public actor: string = TABLE_STREAM,
  ) {
    super(before);
    this.now = world.now;
    this.sender = actor;
    this.unseen = this.unseenBy(actor);
    this.open = streamOf(world.dice, actor === TABLE_STREAM ? actor : openStream(actor));
    this.table = streamOf(world.dice, TABLE_STREAM);
    this.hidden = streamOf(world.dice, HIDDEN_STREAM);
  }

  /** From here on, the dice are those of this seat, whoever's act began the move. */
  turnTo(seat: SeatId): void {
    this.actor = seat;
    this.unseen = this.unseenBy(seat);
    this.open = this.openBy(seat);
  }

  /** The seats that are on the trail with this one, itself included. */
  company(seat: SeatId): SeatId[] {
    return [...(partyOut(this.game, seat)?.members ?? [seat])];
  }

  /** What is told to a member of a party reaches the rest, if it is part of their tale. */
  tell(to: Audience, event: Event): void {
    const party = to === 'all' || !to[0] ? null : partyOut(this.game, to[0]);
    const company = party && isOfTheTale(event) ? party.members : null;
    const chronicled = isChronicled(event);
    this.events.push({
      to: company ? [...new Set([...company, ...to])] : to,
      event: copyOf(company && chronicled ? { ...event, sharedBy: company } : event),
      ...(chronicled && { chapter: this.game.month }),
    });
  }

  /** Every roll of this must stand in an event for the seat, since the seat's replay will hold it, as will its party's. */
  shownTo(seat: SeatId): Roller {
    return (count, sides) => streamOf(this.world.dice, ownStream(...this.company(seat)))(count, sides);
  }

  /** For dice that everyone is shown, whoever's move throws them. */
  openBy(seat: SeatId): Roller {
    return streamOf(this.world.dice, openStream(seat));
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
    const count = (this.game.made[this.actor] ?? 0) + 1;
    this.set('made', this.actor, count);
    return `${this.actor}-${count}`;
  }

  /** To change in place, as is all that the next two give. */
  trainer(seat: SeatId): Trainer {
    this.concerned.add(seat);
    return this.edit('trainers', seat);
  }

  everyTrainer(): Trainer[] {
    return Object.keys(this.game.trainers).map((seat) => this.edit('trainers', seat));
  }

  /** A seat's team, wherever it is: during a battle, the battle holds it. */
  team(seat: SeatId): Legamon[] {
    const battle = battleOf(this.game.battles, seat);
    if (!battle || battle.result) return this.trainer(seat).team;
    return sideFor(this.edit('battles', battle.id), seat).team;
  }
}

export const totalOf = ({ faces }: Pick<Roll, 'faces'>): number => faces.reduce((sum, face) => sum + face, 0);
