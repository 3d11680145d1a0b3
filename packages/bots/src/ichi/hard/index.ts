// The Hard bot. It plans its months, fills its team early, and spends its money where a battle is decided.
import {
  type Command,
  MONTHS_A_YEAR,
  monthOfYear,
  type PlayerView,
  QUALIFYING_RANK,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import { suggestInBattle, tendTeam } from '../battle/index.ts';
import { answerProposal, type Style } from '../style.ts';
import { NORMAL } from '../suggest.ts';
import { bestMinor, POOR } from '../town/minor.ts';
import { plannedMajor } from './itinerary.ts';
import { errandTowards, gymKit, lastErrand, leagueKit, packFor, trailKit, withStorage } from './kit.ts';
import { blowHorn, character, leader, swapBoarded } from './team.ts';

function town(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const chore = firstAllowed(playerView, [{ type: 'clinic' }]) ?? swapBoarded(playerView);
  if (chore) return chore;
  // Planning with all that it owns keeps the plan still while it packs.
  const whole = withStorage(playerView);
  const major = plannedMajor(whole);
  const wages = trainer.money < POOR && !open.options.oneAction;
  const minor = !major || wages ? bestMinor(playerView) : null;
  if (minor) return minor;
  if (major) {
    const kit = major.type === 'challengeGym' ? gymKit(whole) : trailKit(whole, major);
    return errandTowards(playerView, packFor(playerView, kit)) ?? lastErrand(playerView, major) ?? major;
  }
  const entered = monthOfYear(open.month) === MONTHS_A_YEAR && trainer.rank >= QUALIFYING_RANK;
  return entered ? errandTowards(playerView, packFor(playerView, leagueKit(whole))) : null;
}

/** A loser pays half their money, so it fights only those whose team it outranks, level for level. */
function outranks({ open, trainer }: PlayerView, challenger: string): boolean {
  const levels = (team: { level: number }[]) => team.reduce((sum, { level }) => sum + level, 0);
  return levels(trainer.team) >= levels(open.trainers[challenger]?.team ?? []);
}

export const HARD: Style = {
  character,
  battle: (playerView, random) => suggestInBattle(playerView, { keen: true }, random),
  tend: (playerView) => tendTeam(playerView, leader(playerView)),
  trail: (playerView) => blowHorn(playerView) ?? NORMAL.trail(playerView),
  reply: NORMAL.reply,
  story: NORMAL.story,
  party: NORMAL.party,
  town,
  answer: (playerView) => answerProposal(playerView, (challenger) => outranks(playerView, challenger)),
};
