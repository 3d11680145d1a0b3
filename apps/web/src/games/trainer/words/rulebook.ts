// The rulebook. Its numbers come from the rulings of the game being played, and docs/rulebook.md is made from it.
import { CHAMPION, MAX_TRAINERS, PRINTED, type Rulings, SIDE, SPECIALS, TYPES } from '@monster-trainer/engine/trainer';
import { printed, ruling } from '../../../ui/book/rulebook-parts.ts';
import { count, listOf } from '../../../ui/text.ts';
import { SPECIAL_EFFECTS, TERMS, TYPE_NAMES } from './terms.ts';

const dice = (pools: readonly number[]) => listOf(pools.map((pool) => `${pool}d`));

/** For a ruling that does nothing at 0. */
const rulingIf = (amount: number, text: string) => (amount ? [ruling(text)] : []);

export const CREDIT =
  'After Monster Trainer, a 24-hour role-playing game by JL. Its surviving text breaks off at the first turn option, so the rest is ours.';

export const rulebook = (r: Rulings) => ({
  goal: {
    title: 'The goal',
    rules: [
      printed('Beat rival Trainers to raise your Rank. The first player to reach the Champion Rank, usually 10, wins.'),
      ruling(
        `The host sets the Champion Rank, from ${CHAMPION.min} to ${CHAMPION.max}, for 1 to ${MAX_TRAINERS} players.`,
      ),
      ruling(
        'The host may call a last round. The round under way is finished, one more is played, and the highest Rank wins. A tie is shared.',
      ),
      ruling('A player who resigns cannot win, and any duel of theirs is called off. The last player left wins.'),
    ],
  },
  dice: {
    title: 'Dice',
    rules: [
      printed(
        '“5d” means five six-sided dice. Every 4, 5 or 6 is a success. When two sides roll, more successes wins.',
      ),
      ruling(
        'The margin is how many more successes the winner has. Whoever acted loses a tie. A pool of under 1d rolls nothing.',
      ),
    ],
  },
  trainers: {
    title: 'Trainers',
    rules: [
      printed(
        `Share ${dice(PRINTED.skillDice)} among three skills, each with a descriptor. Looks and personality are optional. You start at Rank ${PRINTED.startingRank}, and skills can improve.`,
      ),
      printed(
        'Urban makes money and finds Trainers in cities. Country travels and hunts in the wilderness. Training trains Monsters.',
      ),
      ruling(
        `You start with ${count(r.startingCoins, 'coin')}. A team holds ${r.teamSize} Monsters at most, and no skill passes ${r.topSkill}d.`,
      ),
    ],
  },
  monsters: {
    title: 'Monsters',
    rules: [
      printed(
        'A Monster has a Type, one Special, and six numbers: Attacking, Defending, Dashing, Health, Wildness and its Special dice. At 0 Health it cannot act or be used.',
      ),
      printed(
        `Choose a Type and a Special, and share ${dice(PRINTED.starterDice)} among Attacking, Defending, Health and Dashing. Wildness is ${PRINTED.starterWildness}d and the Special ${PRINTED.starterSpecial}d. Give each stat a descriptor, and describe the Monster.`,
        'Your starter',
      ),
      ruling('Whatever you leave blank about your starter is filled in to fit its picture.'),
    ],
  },
  types: {
    title: 'Types',
    rules: [
      printed(
        `${[...TYPES, TYPES[0]].map((type) => TYPE_NAMES[type]).join(' → ')}. The strong side has +1d to Attacking and Defending, and the weak side −1d to both.`,
      ),
      ruling('Each Type beats the one after it, and both changes apply at once.'),
    ],
  },
  specials: {
    title: 'Specials',
    rules: [
      ...SPECIALS.map((special) => printed(SPECIAL_EFFECTS[special], TERMS[special])),
      ruling('That Glory helps with duels is our ruling, as is the order above for the d10. A 10 is rolled again.'),
    ],
  },
  map: {
    title: 'The map',
    rules: [
      printed(
        'Playing cards are dealt in a grid, usually 7×7. Face cards are cities, and numbered cards are wilderness. Place your counter anywhere.',
      ),
      ruling(
        `Aces are wilderness, and suits are only scenery. A side is ${SIDE.min} to ${SIDE.max} cards long, and a map of over 52 uses two decks. An island lacks its corners, and a ring its middle. A deal with under ${r.leastCities} cities or under ${r.leastWilderness} wilderness cards is dealt again.`,
      ),
      ruling(
        'Everyone builds and places at the same time. The turn order is random unless the host sets it. Counters may share a card. A step goes up, down, left or right.',
      ),
      ruling(
        `If the host allows it, a latecomer goes last in the order, with the lowest player’s Rank (but short of Champion) and ${r.latecomerMarksPerRank} marks for each Rank above 1. Play goes on while they build.`,
        'Latecomers',
      ),
    ],
  },
  turn: {
    title: 'Your turn',
    rules: [
      printed(
        'Choose your Active Monster: only it can be used, and only its Special counts. Then take exactly one option.',
      ),
      ruling(`In a city, roll Urban for ${count(r.coinsPerSuccess, 'coin')} per success.`, 'Make money'),
      ruling(`Roll Country, then move up to that many steps. You may always move ${r.leastSteps}, or stay.`, 'Travel'),
      ruling(
        `In the wilderness, roll Country to find a wild Monster per success, ${r.mostFinds} at most. Battle one, or walk away.`,
        'Hunt',
      ),
      ruling(
        `In a city whose pennant you lack, roll Urban to find a rival per success, ${r.mostFinds} at most. Battle one, or walk away.`,
        'Seek a challenge',
      ),
      ruling('Roll Urban. You may battle one player within that many steps; your own card is 0 steps.', 'Duel'),
      ruling(
        `Roll Training: the Active Monster gains ${r.trainingMarks ? `${count(r.trainingMarks, 'mark')}, and one more` : 'a mark'} per success. Then buy up to ${r.marksForSale} more, at ${count(r.coinsPerMark, 'coin')} each.`,
        'Train',
      ),
      ruling(`In a city, add 1d to a skill. It costs the new size ÷ ${r.studyDivisor} in coins, rounded up.`, 'Study'),
      ruling(
        `In a city, your team heals fully. In the wilderness, roll Country: each Monster heals that much, and at least ${r.leastRest}.`,
        'Rest',
      ),
      ruling('With every Monster at 0 Health, you can only Make money, Travel, Study or Rest.'),
      ruling(
        `When your turn ends, each of your Monsters that did not battle in it heals ${r.endOfTurnHealing}. One that you have just caught did battle.`,
      ),
    ],
  },
  marks: {
    title: 'Marks and the ranch',
    rules: [
      ruling(
        'These are free whenever you are not in a battle or answering a challenge, even while you wait. So is renaming a Monster.',
      ),
      ruling(
        `+1d to a stat costs its new size ÷ ${r.statCostDivisor} in that Monster’s marks, rounded up. New Health arrives healed. −1d Wildness costs ${r.tamingCost}, down to 0.`,
        'Spend marks',
      ),
      ruling(
        'A ranch takes a Monster that you caught, and pays its Base Stat in coins. It never takes your last Monster, or the Active Monster of a turn under way.',
        'The ranch',
      ),
    ],
  },
  finds: {
    title: 'Wild Monsters and rivals',
    rules: [
      printed(
        'Its Base Stat is 1d6, and each of its six numbers is another 1d6 + the Base Stat. A d6 gives its Type (a 6 is rolled again) and a d10 its Special.',
        'A wild Monster',
      ),
      printed(
        'Their Rank is 1d6 + yours, up to the Champion Rank, and their Training is 1d6 + their Rank. Their Monster is made like a wild one with their Rank as its Base Stat, but its Wildness is 1d6 − the Base Stat.',
        'A rival',
      ),
      ruling('Wildness is never below 0.'),
      ruling(
        'After a Hunt or Seek you may leave one undefeated find on the card, healed, in place of any already there. Anyone who takes that option there meets it as well as their new finds, but a rival waits only for those it outranks. It stays until it is beaten, caught or replaced.',
        'Left finds',
      ),
    ],
  },
  battle: {
    title: 'Battle',
    rules: [
      ruling(
        `One Monster fights one. Both roll Dashing: the winner acts first, or on a tie the player whose turn it is. Then they take turns. From round ${r.fierceRound} a hit deals ${r.fierceDamage} more, and after ${r.lastBattleRound} rounds the battle ends undecided. Wounds last; changes to stats do not.`,
      ),
      ruling('Roll Attacking against Defending. The margin comes off the enemy’s Health.', 'Attack'),
      ruling(
        'Once a battle, roll the Special dice, unopposed. Each success takes a die, though a stat keeps 1d, or adds one. A wild Monster that has been Provoked stops trying to Escape.',
        'Special attack',
      ),
      ...rulingIf(
        r.specialBonus,
        `If it has any success, Skinning, Catching or Provoking takes or adds ${r.specialBonus}d more.`,
      ),
      ...rulingIf(r.rivalsEnrage, 'A rival’s Monster that has been Provoked does nothing but Attack.'),
      ruling(
        `Win a contest of Dashing to gain the Advantage: +${r.advantageDice}d to Attacking and Defending, until the enemy takes it from you.`,
        'Outflank',
      ),
      ruling('Win a contest of Dashing to end the battle. Against a Trainer, that is a loss.', 'Escape'),
      ruling(
        `Roll Training, plus a die for each one that Catching took, against ${r.captureDicePerHealth}d for each point of a wild Monster’s Health. Once it is at 0 you get one last try, against its Base Stat.`,
        'Capture',
      ),
      ruling(
        'Before an Attack, Special attack or Outflank, a Trainer’s Monster rolls Wildness against that Trainer’s Training. If Wildness wins, the action is lost, though a Special attack is not used up.',
        'Obedience',
      ),
      ruling(
        `A wild Monster only attacks, and tries to Escape at 1/${r.fleeHealthDivisor} of its Health or less. A rival picks its actions well, and never runs.`,
      ),
    ],
  },
  rewards: {
    title: 'Rewards',
    rules: [
      printed('Beating a rival raises your Rank.'),
      ruling(
        `You gain 1 Rank, or ${r.upsetRanks} if they were ${r.upsetGap} or more above you; the gap in Ranks as coins; ${count(r.rivalMarks, 'mark')}; and the city’s pennant. Once you hold every city’s pennant, they are all cleared.`,
        'A rival',
      ),
      ruling(
        `Beaten or caught, it gives its Base Stat in marks to the Monster that fought${r.marksPerFind ? `, and ${r.marksPerFind} more for each Monster that the Hunt found` : ''}. A caught Monster keeps its wounds, and its Wildness is divided by ${r.caughtWildnessDivisor}, rounded up. With a full team, any one Monster must go to the ranch, where a starter fetches nothing.`,
        'A wild Monster',
      ),
      ruling('A loss, an Escape or an undecided battle costs only the wounds. Nobody ever loses Rank.'),
    ],
  },
  duels: {
    title: 'Duels',
    rules: [
      ruling(
        'The defender picks any Monster above 0 Health, and keeps no wounds from the duel. A player with no such Monster, or who has defended this round, cannot be duelled.',
      ),
      ruling(
        `The winner takes up to ${count(r.duelStake, 'coin')} from the loser. A challenger who beats a player of higher Rank also gains 1 Rank, once for each opponent at each of that opponent’s Ranks.`,
      ),
    ],
  },
  pace: {
    title: 'Pace',
    rules: [
      printed('Players take their turns one after another.', 'In turn'),
      ...rulingIf(
        r.marksPerPlace,
        `In turn, your starter begins with ${count(r.marksPerPlace, 'mark')} for each player who goes before you.`,
      ),
      ruling(
        'Everyone takes the round’s turn at the same time. The round in which someone reaches Champion is played out, and a tie is shared.',
        'All at once',
      ),
      ruling(
        'All at once, everyone meets the left finds as they stood when the round began. If several players leave a find on one card, that of the last in turn order stays.',
      ),
      ruling(
        'All at once, duels are declared during the round and fought in turn order after the other turns, with positions and Ranks as they were when the round began. A duel is called off if by then the defender has defended, or has no Monster able to fight.',
      ),
    ],
  },
});

export type Chapter = keyof ReturnType<typeof rulebook>;
