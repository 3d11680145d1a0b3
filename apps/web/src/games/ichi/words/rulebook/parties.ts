// The chapter on setting out together.
import { PARTY_SIZE, type Rulings } from '@monster-trainer/engine/ichi';
import { ruling } from '../../../../ui/book/rulebook-parts.ts';

export const parties = (r: Rulings) => ({
  title: 'Parties',
  rules: [
    ruling(
      `Up to ${PARTY_SIZE} trainers in one settlement may set out together, on any expedition that one of them could. Invite them from the planner. Once somebody has joined, any member may give the word, and it is the major action of all. A party lasts one expedition.`,
    ),
    ruling(
      'A bot waits in its settlement while a person there could still invite it. It joins when asked, and leaves the leading to you.',
      'Bots',
    ),
    ruling(
      'You have the same days, weather and scenes. One Tent, Rope, Flashlight or fire serves all. Each eats a Kebble, and one who has none is given a friend’s. Whoever is best at it forages or makes a shelter, once for all.',
      'What you share',
    ),
    ruling(
      `A friend on their feet is +${r.partyHelp} to every check of the trail, and +${r.partyHelp + r.partyKnack} if one has the Knack for it.`,
      'Help',
    ),
    ruling(
      `Each member has the Rank, XP, finds and secrets of a scene, and a purse is divided. A party that does what it set out to earns ${r.partyXp} XP for each member’s legamon of lowest level. Whoever takes an approach pays its price and suffers its harm alone. A calm legamon comes one apiece, to battle, catch or pass by as each likes. A party meets a character only if their story stands at the same scene for all.`,
      'Rewards',
    ),
    ruling(
      'Any other fight is shared. All choose at once, and each acts in turn. The foe goes for one of you each round, and shows which. A wild legamon has its hp once for each who fights, and trainers and bandits bring a team for each. All who are still in the fight earn the XP for each foe, winnings are divided, and a catch is the thrower’s. One who runs leaves the fight to any friend who is present.',
      'Side by side',
    ),
    ruling(
      `In a live campaign each choice is a vote. The most votes win, a die settles a tie, and of those who agree the one with the best odds makes the check. The party waits ${r.partyWaitSeconds} seconds for a member who holds it up, and then goes on without them until they next choose.`,
      'Live',
    ),
    ruling(
      'By post the party waits for nobody. Whoever chooses leads, at once, and the others read the tale in their journals. Friends who are there together may each ask to be waited for, and then vote. At the deadline a bot finishes in the last leader’s name, and a party with no leader goes home. So does a follower who is left with nobody to follow, unless they fight to the end.',
      'By post',
    ),
    ruling(
      'While you are away you are played by your terms. In a fight you stay out, fight to the end, or fight warily: then no legamon of yours faints, and you stand back once all are under half their hp. Unless you fight to the end, you go home before a bad night injures you. You also say whether your blocks may be thrown, whether your Kebble and matches are shared, and whether you may be taken along unasked. Nothing else of yours is ever spent.',
      'Terms',
    ),
    ruling(
      'Outside a fight you may split off, and go on alone from where the party stands. The last one on their feet may not. On a quest for a single party, only the first of you to finish it is paid.',
      'Splitting',
    ),
    ruling(
      `One who would be Stuck and Helpless is carried instead, and wins nothing more. The party may go straight home, with no beacon and no lasting harm, or go on at −${r.carryingPenalty} to checks. If the last of it falls, all are stuck.`,
      'A fallen friend',
    ),
  ],
});
