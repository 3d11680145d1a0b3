// A battle within a move: its dice, and who hears of it.
import type { Roller } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf } from '../campaign.ts';
import type { Almanac } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { activeOf, alliedSides, type Battle, isPublic, type SideName, turnTo } from './battle.ts';
import type { BattleEvent, Fighter } from './commands.ts';
import type { Arena } from './matchup.ts';

type Unplaced<Event> = Event extends unknown ? Omit<Event, 'battle'> : never;

/** A public battle moves on in the move of whoever happens to choose last, whose own dice must not decide it. */
function rollerFor(move: Move, battle: Battle): Roller {
  const seat = battle.home.seat ?? battle.away.seat;
  if (seat === null) return move.table;
  return isPublic(battle) ? move.openBy(seat) : move.shownTo(seat);
}

export class Bout implements Arena {
  readonly almanac: Almanac;
  readonly rulings: Rulings;
  private readonly roller: Roller;

  constructor(
    readonly move: Move,
    readonly battle: Battle,
  ) {
    this.roller = rollerFor(move, battle);
    this.almanac = move.game.almanac;
    this.rulings = move.before.rulings;
  }

  roll(count: number, sides = 6): Roll {
    return { sides, faces: this.roller(count, sides) };
  }

  /** Nothing is told of a match between two generated trainers. */
  tell(event: Unplaced<BattleEvent>): void {
    const { id, home, away, allies } = this.battle;
    const seat = home.seat ?? away.seat;
    if (seat === null) return;
    this.move.tell(isPublic(this.battle) ? 'all' : [seat], { ...event, battle: id, ...(allies && { ally: seat }) });
  }

  /** Does something for each player, whose side it is given. */
  forPlayers(work: (side: SideName, seat: SeatId) => void): void {
    const { battle } = this;
    const acting = battle.home.seat;
    for (const { seat } of alliedSides(battle)) {
      turnTo(battle, seat);
      work('home', seat);
    }
    if (acting !== null) turnTo(battle, acting);
    if (battle.away.seat !== null) work('away', battle.away.seat);
  }

  active(side: SideName): Legamon {
    return activeOf(this.battle[side]);
  }

  fighter(side: SideName, { id, name, species }: Legamon = this.active(side)): Fighter {
    return { side, seat: this.battle[side].seat, id, name, species };
  }
}

/** The bout of a seat that is in a battle. */
export function boutOf(move: Move, seat: SeatId): Bout {
  const battle = battleOf(move.game.battles, seat);
  if (!battle) throw new Error(`${seat} is not in a battle`);
  const bout = new Bout(move, move.edit('battles', battle.id));
  turnTo(bout.battle, seat);
  return bout;
}
