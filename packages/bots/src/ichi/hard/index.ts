// The Hard bot. It plans its months, fills its team early, and spends its money where a battle is decided.
import { type Command, MONTHS_A_YEAR, monthOfYear, QUALIFYING_RANK, type Sight } from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import { suggestInBattle, tendTeam } from '../battle/index.ts';
import { answerProposal, type Style } from '../style.ts';
import { NORMAL } from '../suggest.ts';
import { bestMinor, POOR } from '../town/minor.ts';
import { plannedMajor } from './itinerary.ts';
import { errandTowards, gymKit, leagueKit, packFor, trailKit, withStorage } from './kit.ts';
import { blowHorn, character, leader, swapBoarded } from './team.ts';

function town(sight: Sight): Command | null {
  const { open, trainer } = sight;
  const chore = firstAllowed(sight, [{ type: 'clinic' }]) ?? swapBoarded(sight);
  if (chore) return chore;
  // Planning with all that it owns keeps the plan still while it packs.
  const whole = withStorage(sight);
  const major = plannedMajor(whole);
  const wages = trainer.money < POOR && !open.options.oneAction;
  const minor = !major || wages ? bestMinor(sight) : null;
  if (minor) return minor;
  if (major) {
    const kit = major.type === 'challengeGym' ? gymKit(whole) : trailKit(whole, major);
    return errandTowards(sight, packFor(sight, kit)) ?? major;
  }
  const entered = monthOfYear(open.month) === MONTHS_A_YEAR && trainer.rank >= QUALIFYING_RANK;
  return entered ? errandTowards(sight, packFor(sight, leagueKit(whole))) : null;
}

/** A loser pays half their money, so it fights only those whose team it outranks, level for level. */
function outranks({ open, trainer }: Sight, challenger: string): boolean {
  const levels = (team: { level: number }[]) => team.reduce((sum, { level }) => sum + level, 0);
  return levels(trainer.team) >= levels(open.trainers[challenger]?.team ?? []);
}

export const HARD: Style = {
  character,
  battle: (sight) => suggestInBattle(sight, { keen: true }),
  tend: (sight) => tendTeam(sight, leader(sight)),
  trail: (sight) => blowHorn(sight) ?? NORMAL.trail(sight),
  town,
  answer: (sight) => answerProposal(sight, (challenger) => outranks(sight, challenger)),
};
