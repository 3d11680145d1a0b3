// The rulebook. Its numbers come from the rulings of the game being played, and docs/rulebook.md is made from it.

import {
  type BattleAction,
  CHAMPION,
  HABITATS,
  MAX_TRAINERS,
  PRINTED,
  type Rulings,
  SIDE,
  SPECIALS,
  TEMPERAMENTS,
  type Temperament,
  TYPES,
} from '@monster-trainer/engine/trainer';
import { LIMITS } from '@monster-trainer/protocol/table';
import { printed, ruling } from '../../../ui/book/rulebook-parts.ts';
import { count, listOf } from '../../../ui/text.ts';
import { MOVE_NAMES, SPECIAL_EFFECTS, TEMPERAMENT_NAMES, TERMS, TYPE_NAMES } from './terms.ts';

const dice = (pools: readonly number[]) => listOf(pools.map((pool) => `${pool}d`));

/** For a ruling that does nothing at 0. */
const rulingIf = (amount: number, text: string) => (amount ? [ruling(text)] : []);

/** "Fierce: Attack 3, Guard 1, Outflank 1 and Special 1." */
function habitsOf(temperament: Temperament): string {
  const faces: readonly BattleAction[] = TEMPERAMENTS[temperament];
  const shares = [...new Set(faces)].map(
    (move) => `${MOVE_NAMES[move]} ${faces.filter((face) => face === move).length}`,
  );
  return `${TEMPERAMENT_NAMES[temperament]}: ${listOf(shares)}.`;
}

const HOMES = listOf(TYPES.map((type) => `${TYPE_NAMES[type]} on ${HABITATS[type] ?? 'any suit'}`));

export const CREDIT =
  'After Monster Trainer, a 24-hour role-playing game by JL. Its surviving text breaks off at the first turn option, so the rest is ours.';

export const rulebook = (r: Rulings) => ({
  start: {
    title: 'How to play',
    rules: [
      ruling(
        'Beat a rival in a city to gain a Rank. Each city pays once, so keep moving. The last Rank is a title match, which takes more than one Monster.',
        'Race',
      ),
      ruling(
        'Pick your Active Monster, and do one thing: most often Travel to a foe on the map and battle it, or Hunt for new ones.',
        'Each turn',
      ),
      ruling(
        'Both sides pick a move at once. Guard beats Attack, Attack beats Outflank and Specials, and those beat Guard. Your stats say by how much. A wild Monster shows its move, a rival shows a tell that is usually true, and a friend shows nothing.',
        'Each round of battle',
      ),
      ruling(
        'Wound wild Monsters and Capture them. Rivals learn to read a Monster that keeps winning, so take turns. Spend marks on dice whenever you like.',
        'Build a team',
      ),
    ],
  },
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
        'The margin is how many more successes the winner has. Whoever acted loses a tie. A pool of under 1d rolls nothing. Half of anything is rounded up.',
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
      ruling(
        'Whatever you leave blank about your starter is filled in to fit its picture. What you write tells its blows and your turns in the log.',
      ),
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
        `Aces are wilderness. A side is ${SIDE.min} to ${SIDE.max} cards long, and a map of over 52 uses two decks. An island lacks its corners, and a ring its middle. A deal with under ${r.leastCities} cities or under ${r.leastWilderness} wilderness cards is dealt again.`,
      ),
      ruling(
        'Everyone builds and places at the same time. The turn order is random unless the host sets it. Counters may share a card. A step goes up, down, left or right.',
      ),
      ruling(
        `Each suit is good for something. Hearts are spas: end a turn in one and your team heals fully. Diamonds are markets: a mark costs only ${count(r.marketCoinsPerMark, 'coin')}. Clubs are dojos: end a turn in one and your Active Monster gains ${count(r.dojoMarks, 'mark')}. Spades are academies: Study is half price.`,
        'Cities',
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
      ruling(
        `Roll Country, and move up to ${count(r.leastSteps, 'step')} and one more per success. You may battle whoever stands where you stop.`,
        'Travel',
      ),
      ruling(
        `In the wilderness, roll Country to find a wild Monster per success, ${r.mostFinds} at most. Each is placed on the nearest free card of its terrain. Go and battle one, or one already on your card, or walk away.`,
        'Hunt',
      ),
      ruling(
        `In a city whose pennant you lack, roll Urban to find a rival per success, ${r.mostFinds} at most, beside those who stand there. Battle one, or walk away.`,
        'Seek a challenge',
      ),
      ruling(
        `Roll Training: the Active Monster gains ${count(r.trainingMarks, 'mark')}, and one more per success.`,
        'Train',
      ),
      ruling(`In a city, roll Urban for ${count(r.coinsPerSuccess, 'coin')} per success.`, 'Make money'),
      ruling(
        `In a city, your team heals fully. In the wilderness, roll Country: each Monster heals that much, and at least ${r.leastRest}.`,
        'Rest',
      ),
      ruling(
        'A duel, and a leg of the title match, are options too. With every Monster at 0 Health, you can only Make money, Travel or Rest.',
      ),
      ruling(`When your turn ends, each of your Monsters, even one that has fainted, heals ${r.endOfTurnHealing}.`),
    ],
  },
  battle: {
    title: 'Battle',
    rules: [
      ruling(
        `One Monster fights one. Each round both sides pick a move, and the moves are shown together. The Monster with more Dashing strikes first, or on a tie that of the player whose turn it is. A Capture and an Escape come last, and a Monster that faints does nothing more. No blow takes more than half of a Monster’s full Health.`,
      ),
      ruling(
        'Roll Attacking against half their Defending. The margin is damage. Unless they Guard it deals 1 more, even on a tie, if it has any success.',
        'Attack',
      ),
      ruling(
        `Meet an Attack with all your Defending, and hit back for half your successes. Against any other move it tires you: −${r.guardFatigue}d Defending for the battle, though 1d is kept.`,
        'Guard',
      ),
      ruling(
        `Roll Dashing against half their Dashing, or all of it if they Attack. A win deals half the margin and takes the Advantage: +${r.advantageDice}d to Attacking and Defending, until they take it from you. Two Outflanks are one contest, of all against all.`,
        'Outflank',
      ),
      ruling(
        `Roll the Special dice unopposed, or half of them if they Attack. Each success takes a die, though a stat keeps 1d, or adds one. Any success also deals ${r.specialDamage} damage. Each use halves its dice for the rest of the battle. From the next round, a Provoked Monster loses 1 Health a round for every ${r.provokedDivisor} dice added, rounded up, but never its last.`,
        'Special attack',
      ),
      ruling(
        'Roll Training, with a die more for each Health that a wild Monster has lost and each die that Catching took. Roll against its Health and Base Stat together. One that has fainted cannot be caught.',
        'Capture',
      ),
      ruling(
        'Roll Dashing against half their Dashing, or all of it if they Outflank, to end the battle. Against a Trainer, that is a loss.',
        'Escape',
      ),
      ruling(
        'Add your Wildness dice to an Attack, an Outflank or a Special attack. First roll Wildness against half your Training: if Wildness wins, the move is lost.',
        'Go wild',
      ),
      ruling(`After ${r.lastBattleRound} rounds a battle ends undecided. Wounds last; changes to stats do not.`),
    ],
  },
  fame: {
    title: 'Tells and Fame',
    rules: [
      ruling(
        `A foe is Fierce, Stubborn or Skittish as its best stat is Attacking, Defending or Dashing. A d6 picks its move each round, with this many faces for each. ${(Object.keys(TEMPERAMENTS) as Temperament[]).map(habitsOf).join(' ')} With no Special attack, it makes its first move instead.`,
        'Temperament',
      ),
      ruling(
        `A wild Monster shows its move truly. At 1/${r.fleeHealthDivisor} of its Health or less, a Skittish one tries to Escape instead of Outflanking.`,
        'Intent',
      ),
      ruling(
        `A rival shows the move as a tell, and rolls a d6 once you have chosen. On ${count(r.feintFaces, 'face')} it is a feint: the move that beats the usual answer to the tell.`,
        'Tell',
      ),
      ruling(
        `A Monster that beats a rival gains ${r.famePerWin} Fame, up to ${r.topFame}, and each of its team-mates loses 1. For each Fame, one more face of a rival’s d6 is a read: the move that beats yours.`,
        'Fame',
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
        `Wild Monsters stand in the wilderness for anyone to battle: ${HOMES}. Those that a Hunt leaves undefeated are sighted too. Each stays ${count(r.sightingRounds, 'round')}, and as a round begins more are rolled, to make ${r.spareSightings} more than there are players.`,
        'Sightings',
      ),
      ruling(
        `Each city has ${count(r.rivalsPerCity, 'rival')} standing in it, replaced when beaten or after ${count(r.rivalRounds, 'round')}. Their dice are rolled already, and they add your Rank when you meet them. They will not battle you while you hold their city’s pennant.`,
        'Standing rivals',
      ),
      ruling(
        `In round ${r.legendRound}, a wild Monster with Base Stat ${r.legendBase} is announced. It roams up to ${count(r.legendSteps, 'step')} a round until somebody catches it, and resists Capture with half its Wildness too. It brings ${count(r.legendMarks, 'mark')} more than another catch, and never gains Fame.`,
        'The legendary',
      ),
    ],
  },
  rewards: {
    title: 'Rewards',
    rules: [
      printed('Beating a rival raises your Rank.'),
      ruling(
        `You gain 1 Rank, or ${r.upsetRanks} if they were ${r.upsetGap} or more above you; ${count(r.rivalMarks, 'mark')} for the winner, and another for each Rank that they were above you; a purse, rolled as for Make money at ${count(r.purseCoins, 'coin')} a success; and the city’s pennant. Once you hold every city’s pennant, they are all cleared.`,
        'A rival',
      ),
      ruling(`Each Rank that you gain gives every Monster in your team ${count(r.rankMarks, 'mark')}.`),
      ruling(
        `Beaten or caught, it gives its Base Stat + ${r.wildMarks} in marks to the Monster that fought. A catch arrives healed, with the marks of all your Ranks so far, and its Wildness divided by ${r.caughtWildnessDivisor}, rounded up.`,
        'A wild Monster',
      ),
      ruling(`Your starter gains ${count(r.starterMarks, 'mark')} whenever a caught team-mate wins a battle.`),
      ruling(
        `A loss, an Escape or an undecided battle costs only the wounds. Nobody ever loses Rank. Outside a duel, a Monster that faints gains ${count(r.lossMarks, 'mark')} and loses all its Fame.`,
      ),
    ],
  },
  title: {
    title: 'The title match',
    rules: [
      ruling(
        'One Rank short of Champion, ordinary rivals no longer battle you, and only the title match gives the last Rank. The host may play without it.',
      ),
      ruling(
        `The Titleholder is a rival of the Champion Rank, whose Monsters are on show from the deal. There are ${r.shortTitleLegs} of them up to Champion Rank ${r.shortTitleUpTo}, and ${r.titleLegs} above it.`,
      ),
      ruling(
        `In any city, battle one a turn, in any order, each with a different Monster of yours. A leg gives Fame like any rival, and ${count(r.rivalMarks, 'mark')}. Beat them all and you are Champion. If you fail to win a leg, or take another option, your match starts afresh. Any number of players may be in a match at once.`,
      ),
    ],
  },
  marks: {
    title: 'Marks, Study and trades',
    rules: [
      ruling(
        'These take no turn, and are open whenever you are not in a battle or answering a challenge, even while you wait. So is renaming a Monster.',
      ),
      ruling(
        `+1d to a stat costs its new size ÷ ${r.statCostDivisor} in that Monster’s marks, rounded up. New Health arrives healed. −1d Wildness costs ${r.tamingCost}, down to 0. In a city, ${count(r.coinsPerMark, 'coin')} make up for each missing mark.`,
        'Spend marks',
      ),
      ruling('In a city, add 1d to a skill. It costs the new size in coins.', 'Study'),
      ruling(
        'Offer any player a Monster, ask for one of theirs, or both, with coins either way. The offer stands until the end of the next round, and you have one at a time. A Monster keeps its marks, wounds and Fame.',
        'Trade',
      ),
      ruling(
        'A ranch takes a Monster that you caught, and pays its Base Stat in coins. If your team is too large, your turn begins by giving it any one, and a starter fetches nothing.',
        'The ranch',
      ),
      ruling(
        'You cannot part with your last Monster, with the Active Monster of a turn under way, or with any during your title match.',
      ),
    ],
  },
  duels: {
    title: 'Duels',
    rules: [
      ruling(
        `Challenge a player within as many steps as you have Urban dice. The crowd pays you an Urban roll, at ${count(r.purseCoins, 'coin')} a success. The defender picks any Monster above 0 Health.`,
      ),
      ruling(
        `Both choose each move in secret. A knockout wins, or else the more damage after ${count(r.duelRounds, 'round')}. Nobody keeps wounds or loses coins.`,
      ),
      ruling(
        `The winning Monster gains ${count(r.duelMarks, 'mark')}. A challenger who beats a player of higher Rank also gains 1 Rank. The defender then has a truce, for the rest of that round and ${r.truceRounds} more.`,
      ),
      ruling('A challenger whose duel cannot be fought has the turn back, for any other option.'),
    ],
  },
  undo: {
    title: 'Undo',
    rules: [
      ruling(
        `You may take back up to ${LIMITS.undoSteps} of your last choices, the latest first: spending marks, Study, a name, a sale to the ranch, the step after a Travel roll, walking away, and a Rest in a city. Any other choice is final, as is one that rolls a die or ends the round, and it makes those before it final too.`,
      ),
      ruling(
        'They are all final once the round ends, or somebody offers you a trade or a duel. Playing in turn, a choice that ended your turn is final once anybody else moves.',
      ),
      ruling(
        'Your turn timer is taken to have run on meanwhile, and a choice made after keeping the table waiting is final.',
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
        'New tables play this way. Everyone takes the round’s turn at the same time. The round in which someone reaches Champion is played out, and a tie is shared.',
        'All at once',
      ),
      ruling(
        'All at once, the map changes only when the round ends, so speed wins nothing. Several players may beat the same rival. If several catch the same sighted Monster, all keep the marks, and it joins the one of lowest Rank. A die settles a tie.',
      ),
      ruling(
        'All at once, duels go by the positions and Ranks at the start of the round. A player is in one duel a round, and the lower Rank’s challenge comes first. It begins when the defender’s own turn is done.',
      ),
    ],
  },
});

export type Chapter = keyof ReturnType<typeof rulebook>;
