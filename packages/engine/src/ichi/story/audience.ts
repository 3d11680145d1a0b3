// The magnates in person: each chapter's two scenes, and the stance that a trainer takes in them.

import { rollOn } from '../../core/dice.ts';
import { gistOf } from '../../core/prose.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { startBattle } from '../battle/start.ts';
import type { Campaign } from '../campaign.ts';
import { checkFor, type RolledCheck } from '../check.ts';
import type { Refusal } from '../commands.ts';
import { lookOf } from '../expedition/meeting.ts';
import type { Legamon } from '../legamon.ts';
import { TEXT_LIMITS } from '../month/commands.ts';
import type { Move, Rule } from '../move.ts';
import { gain, payMoney } from '../rewards.ts';
import type { Rulings } from '../rulings.ts';
import { landAt } from '../setup/land.ts';
import { nativesOf } from '../setup/surveys.ts';
import { hatch, speciesAt } from '../team/hatch.ts';
import { restFully } from '../town/clinic.ts';
import type { PlayerView } from '../view-types.ts';
import type { Stance } from './script.ts';
import { chapterNumber, swayForStance } from './standing.ts';
import type { Venue } from './story.ts';
import { addSway, editBacker, isAtLeisure, mayBackTruth, takeSide } from './sway.ts';
import { audienceAt } from './view.ts';

function objectionTo(playerView: PlayerView, { side, trial }: Stance): Refusal | null {
  const { trainer, own } = playerView;
  if (side === 'truth' && !mayBackTruth(playerView)) return { code: 'needsAnswer' };
  if (trial?.is === 'money' && trainer.money < trial.amount) return { code: 'needsMoney', money: trial.amount };
  return trial?.is === 'secrets' && own.story.secrets < trial.count ? { code: 'needsSecrets' } : null;
}

function stanceAt(game: Campaign, at: Venue, index: number) {
  const stance = audienceAt(game, at)?.stances[index];
  if (!stance) throw new Error(`There is no stance ${index}`);
  return stance;
}

interface StanceEnd {
  passed: boolean;
  check: RolledCheck | null;
  /** What has been told already, in place of the stance's own words. */
  telling?: string;
}

function settle(move: Move, seat: SeatId, at: Venue, index: number, { passed, check, telling }: StanceEnd): void {
  const stance = stanceAt(move.before, at, index);
  const { perk, success, failure } = stance;
  const text = telling ?? (passed ? success : failure);
  const sway = passed ? swayForStance(move.before.rulings, at, stance) : 0;
  const replies = move.edit('script', 'replies');
  replies[seat] = [...(replies[seat] ?? []), { title: stance.label, text, check, sway }];
  if (telling === undefined) move.tell([seat], { type: 'stanceSettled', seat, check, passed, text });
  if (passed) addSway(move, seat, sway, 'stance');
  if (perk?.is === 'money') payMoney(move, seat, perk.amount, 'magnate');
  if (perk?.is === 'item') gain(move, seat, perk.item, perk.count);
}

/** A player's own plan has stood in for a stance, and for its trial. */
export function standBy(move: Move, seat: SeatId, at: Venue, index: number, passed: boolean, telling: string): void {
  editBacker(move, seat).heard.push(at);
  takeSide(move, seat, stanceAt(move.before, at, index).side);
  settle(move, seat, at, index, { passed, check: null, telling: gistOf(telling, TEXT_LIMITS.text) });
}

/** A hired hand matches the trainer's best legamon, level for level. */
export const hiredLevels = (rulings: Rulings, team: Legamon[]): number[] =>
  team
    .map(({ level }) => level)
    .sort((one, other) => other - one)
    .slice(0, rulings.hiredTeam);

function fightHiredHand(move: Move, seat: SeatId, name: string): void {
  const { almanac, region } = move.before;
  const trainer = move.trainer(seat);
  // The clinic is next door and free, so nobody need remember to call there first.
  restFully(trainer);
  const scenery = landAt(region.map, trainer.place);
  const team = hiredLevels(move.before.rulings, trainer.team).map((level) =>
    hatch(move, speciesAt(almanac, rollOn(move.unseen, nativesOf(almanac, scenery, false)), level), level),
  );
  startBattle(move, { kind: 'trainer', scenery, home: { seat }, away: { name, look: lookOf(name), team } });
}

export function afterHiredHand(move: Move, seat: SeatId, won: boolean): void {
  const fight = move.game.script?.fights[seat];
  if (!fight) return;
  delete move.edit('script', 'fights')[seat];
  if (move.game.trainers[seat]) settle(move, seat, fight.at, fight.index, { passed: won, check: null });
}

export const takeStance: Rule<'takeStance'> = {
  offer(playerView) {
    const { feud } = playerView.open.story;
    if (!feud || !isAtLeisure(playerView)) return [];
    return playerView.own.story.audiences.flatMap(({ at, stances }) =>
      stances.map((stance, index) => {
        const shut = objectionTo(playerView, stance);
        const command = { type: 'takeStance', chapter: chapterNumber(feud), at, index } as const;
        return { command, free: true, ...(shut && { shut }) };
      }),
    );
  },
  resolve(move, seat, { at, index }) {
    const { side, label, trial } = stanceAt(move.before, at, index);
    editBacker(move, seat).heard.push(at);
    move.tell([seat], { type: 'stanceTaken', seat, title: audienceAt(move.before, at)?.title ?? '', label });
    takeSide(move, seat, side);
    if (trial?.is === 'money') payMoney(move, seat, -trial.amount, 'magnate');
    if (trial?.is === 'battle') {
      move.edit('script', 'fights')[seat] = { at, index };
      fightHiredHand(move, seat, trial.foe);
      return;
    }
    const check =
      trial?.is === 'check' ? move.check(checkFor(move.before.almanac, move.trainer(seat), trial.tag)) : null;
    settle(move, seat, at, index, { passed: check?.passed ?? true, check });
  },
};
