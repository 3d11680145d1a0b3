// Battles set up to measure one thing: a team against itself, and a team against a gym with and without research.
import { type Random, type SeatId, seededDice, seededRandom } from '@monster-trainer/engine/core';
import {
  activeOf,
  arsenalOf,
  type Campaign,
  type Command,
  combatantOf,
  DEFAULT_OPTIONS,
  type Event,
  entryOf,
  fullRest,
  isAble,
  type Legamon,
  otherSide,
  type PlayerView,
  playerViewOf,
  type SideName,
  type Trainer,
} from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { bestOf } from '../../core/best.ts';
import { biggestDamage, hardestAttack } from '../battle/hardest.ts';
import { positionOf } from '../battle/position.ts';
import { HARD } from '../hard/index.ts';
import { NORMAL } from '../suggest.ts';
import { surpriseCharacter } from '../town/character.ts';

export interface Challenger {
  team: Legamon[];
  badges: number;
}

/** It attacks with the biggest damage that its buttons show, and sends out whichever legamon shows the biggest. */
export function biggestHitter(playerView: PlayerView): Command {
  const { battle } = playerView.own;
  if (!battle) throw new Error(`${playerView.seat} is not in a battle`);
  const position = positionOf(playerView, battle, {});
  if (!battle.replacing) return hardestAttack(position) ?? { type: 'wait' };
  const foes = battle[otherSide(position.side)];
  const on = combatantOf(
    position,
    otherSide(position.side),
    isAble(activeOf(foes)) ? undefined : foes.team.find(isAble),
  );
  const damageBy = (legamon: Legamon) => {
    const by = combatantOf(position, position.side, legamon);
    return biggestDamage(position, by, on, arsenalOf(position, by, on).weapons)?.score ?? 0;
  };
  return { type: 'sendOut', legamon: bestOf(position.able, damageBy).item.id };
}

/** A new campaign, in which trainers are given whatever a trial needs. */
class Trial {
  game: Campaign;
  readonly events: Event[] = [];
  readonly random: Random;
  private readonly world;

  constructor(seats: SeatId[], seed: number) {
    this.world = { dice: seededDice(seed), now: 0 };
    this.random = seededRandom(seed);
    this.game = ichiPlains.setup({ ...DEFAULT_OPTIONS, deadlineMinutes: null }, seats, this.world).state;
    for (const seat of seats) this.play(seat, surpriseCharacter(ichiPlains.view(this.game, seat).open, this.random));
  }

  give(seat: SeatId, team: Legamon[], change: Partial<Trainer>): void {
    const rested = structuredClone(team).map((legamon) => ({ ...legamon, id: `${seat} ${legamon.id}` }));
    rested.forEach(fullRest);
    const trainer = { ...entryOf(this.game.trainers, seat), team: rested, pack: {}, ...change };
    this.game = { ...this.game, trainers: { ...this.game.trainers, [seat]: trainer } };
  }

  view(seat: SeatId): PlayerView {
    const playerView = playerViewOf(ichiPlains.view(this.game, seat));
    if (!playerView) throw new Error(`${seat} has no trainer`);
    return playerView;
  }

  play(seat: SeatId, command: Command): void {
    const applied = ichiPlains.apply(this.game, { by: 'seat', seat, command }, this.world);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused (${applied.refusal.code})`);
    this.game = applied.state;
    for (const { event } of applied.events) this.events.push(event);
  }

  /** Returns the side that won. */
  fight(decide: (playerView: PlayerView) => Command): SideName | null {
    for (let [battle] = Object.values(this.game.battles); battle; [battle] = Object.values(this.game.battles)) {
      const { seat } = battle[battle.awaiting[0] ?? 'home'];
      if (seat === null) throw new Error('The battle waits for nobody');
      this.play(seat, decide(this.view(seat)));
    }
    return this.events.findLast((event) => event.type === 'battleEnded')?.result.winner ?? null;
  }
}

/** A duel between two copies of a team. `side` is Hard's. */
export function mirrorMatch(team: Legamon[], side: SideName, seed: number): 'hard' | 'hitter' | null {
  const trial = new Trial(['home', 'away'], seed);
  const { place } = trial.view('home').trainer;
  for (const seat of ['home', 'away']) trial.give(seat, team, { place });
  trial.play('home', { type: 'proposeDuel', to: 'away', auto: false });
  trial.play('away', { type: 'accept', proposal: Object.keys(trial.game.proposals)[0] ?? '' });
  const winner = trial.fight((playerView) =>
    playerView.seat === side ? HARD.battle(playerView, trial.random) : biggestHitter(playerView),
  );
  return winner && (winner === side ? 'hard' : 'hitter');
}

/** Whether Normal beats one leader with a team, as it comes and after researching the town. */
export function gymTrial({ team, badges }: Challenger, seed: number): { blind: boolean; prepared: boolean } {
  function wins(researches: boolean): boolean {
    const trial = new Trial(['home'], seed);
    const [place = 0, ...others] = Object.keys(trial.game.wilds.gymTeams).map(Number);
    trial.give('home', team, { place, badges: others.slice(0, badges) });
    if (researches) trial.play('home', { type: 'research', about: 'place', id: place });
    for (let care = NORMAL.tend(trial.view('home')); care; care = NORMAL.tend(trial.view('home')))
      trial.play('home', care);
    trial.play('home', { type: 'challengeGym' });
    return trial.fight((playerView) => NORMAL.battle(playerView, trial.random)) === 'home';
  }
  return { blind: wins(false), prepared: wins(true) };
}
