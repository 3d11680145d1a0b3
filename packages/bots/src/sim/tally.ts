// What the simulator counts in games of Monster Trainer.
import type { Outcome, SeatId } from '@monster-trainer/engine/core';
import { BATTLE_ACTIONS, type Build, type Command, type Event, SKILLS } from '@monster-trainer/engine/trainer';

const OPTIONS = ['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'study', 'rest'] as const;

type Shares = Record<string, number>;

export interface Figures {
  finished: number;
  commands: number;
  /** For one player of a finished game. Null if no game finished. */
  medianTurns: number | null;
  medianDecisions: number | null;
  medianBattleRounds: number | null;
  /** Of the players who started with each choice, the share who won. A shared win is split. */
  winRates: { skills: Shares; special: Shares; type: Shares };
  /** Each option's share of turns, and each action's share of the players' battle decisions. */
  options: Shares;
  battleActions: Shares;
}

interface Player {
  build: Build;
  turns: number;
  decisions: number;
  won: number;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : Math.round((part / whole) * 1000) / 1000);

/** A lost action counts; the last Capture roll, against the Base Stat, comes after the rounds. */
function takesAnAction(event: Event): boolean {
  if (event.type === 'obedience') return !event.obeyed;
  if (event.type === 'triedCapture') return event.contest.against.pool.base === undefined;
  return 'side' in event;
}

export class Tally {
  private readonly players: Player[] = [];
  private readonly battleRounds: number[] = [];
  private readonly sent = new Map<Command['type'], number>();
  private finished = 0;
  /** The game under way: its players, and the actions so far in each battle. */
  private readonly seated = new Map<SeatId, Player>();
  private readonly actions = new Map<SeatId, number>();

  count(seat: SeatId, command: Command, events: Event[]): void {
    this.sent.set(command.type, (this.sent.get(command.type) ?? 0) + 1);
    if (command.type === 'build') this.seated.set(seat, { build: command, turns: 0, decisions: 0, won: 0 });
    const player = this.seated.get(seat);
    if (player) player.decisions++;
    if (player && OPTIONS.some((option) => option === command.type)) player.turns++;
    for (const event of events) {
      if (!('seat' in event)) continue;
      const actions = this.actions.get(event.seat) ?? 0;
      if (event.type === 'battleBegan') this.actions.set(event.seat, 0);
      else if (event.type === 'battleEnded') this.battleRounds.push(Math.ceil(actions / 2));
      else if (takesAnAction(event)) this.actions.set(event.seat, actions + 1);
    }
  }

  endGame(outcome: Outcome | null): void {
    if (outcome) {
      this.finished++;
      const { winners } = outcome;
      for (const [seat, player] of this.seated) {
        this.players.push({ ...player, won: winners.includes(seat) ? 1 / winners.length : 0 });
      }
    }
    this.seated.clear();
  }

  figures(): Figures {
    return {
      finished: this.finished,
      commands: [...this.sent.values()].reduce((sum, count) => sum + count, 0),
      medianTurns: median(this.players.map(({ turns }) => turns)),
      medianDecisions: median(this.players.map(({ decisions }) => decisions)),
      medianBattleRounds: median(this.battleRounds),
      winRates: {
        skills: this.winRates(({ skills }) => SKILLS.map((skill) => `${skill}${skills[skill]}`).join('-')),
        special: this.winRates(({ special }) => special),
        type: this.winRates(({ monsterType }) => monsterType),
      },
      options: this.sharesOf(OPTIONS),
      battleActions: this.sharesOf(BATTLE_ACTIONS),
    };
  }

  private winRates(choiceOf: (build: Build) => string): Shares {
    const choices = [...new Set(this.players.map(({ build }) => choiceOf(build)))].sort();
    return Object.fromEntries(
      choices.map((choice) => {
        const players = this.players.filter(({ build }) => choiceOf(build) === choice);
        return [
          choice,
          share(
            players.reduce((sum, { won }) => sum + won, 0),
            players.length,
          ),
        ];
      }),
    );
  }

  private sharesOf(types: readonly Command['type'][]): Shares {
    const all = types.reduce((sum, type) => sum + (this.sent.get(type) ?? 0), 0);
    return Object.fromEntries(types.map((type) => [type, share(this.sent.get(type) ?? 0, all)]));
  }
}
