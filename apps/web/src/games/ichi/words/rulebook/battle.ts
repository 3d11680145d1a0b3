// The chapters on legamon and their battles.
import { MAX_LEVEL, PLAN_IDS, READY_MOVES, type Rulings, TYPES, XP } from '@monster-trainer/engine/ichi';
import { blog, printed, ruling } from '../../../../ui/book/rulebook-parts.ts';
import { count, listOf } from '../../../../ui/text.ts';
import { PLAN_WORDS } from '../effects.ts';

export const battle = (r: Rulings) => ({
  title: 'Battle',
  rules: [
    blog(
      'A legamon has three pools of d6: Hit Dice (HD), stamina and focus (FD). It also has a level, a Bond with you, one or two types, and moves.',
    ),
    ruling(
      `Its hp is 9 + 3 × HD. At level 1 it has 6 dice over its pools, a physical move and a special one. It brings ${READY_MOVES} moves into battle, which you may change at any other time. Each line has a trait. Levels stop at ${MAX_LEVEL}.`,
    ),
    printed(`There are fourteen: ${listOf([...TYPES])}.`, 'Types'),
    blog('Light is effective against dragon, and dragon is ineffective against water.'),
    ruling(
      `An effective hit deals +${r.typeBonus}, and an ineffective one −${r.typeBonus}. The rest of the chart is ours, and is in the Legamonicon. Each type is effective against two and ineffective against two. Against a legamon of two types, both count. A blow that lands deals at least 1.`,
    ),
    ruling(
      'Each round, both sides choose at once, and then act. In place of an attack you may take a Breather, use an item, throw a block, switch, befriend, run or forfeit. What a trainer does comes before any attack. A legamon that faints loses its turn, and is replaced between rounds.',
      'Rounds',
    ),
    blog('The side with more stamina left is the faster, and acts first.'),
    printed('One stamina die returns each turn.'),
    ruling(
      'So does one focus die, and both return for the legamon that are waiting too. All dice return after a battle. A tie for speed is rolled for.',
    ),
    ruling(
      'A wild legamon shows what it is about to do, and so does a leader whose plan you know. Any other choice is unseen until both have chosen.',
      'Reading the foe',
    ),
    ruling(
      `A physical move spends 1 to ${r.mostDice} stamina, and a special one 1 to ${r.mostDice} focus. It deals the sum, plus its power, plus 1 for every ${r.levelsAPoint} levels. A status move spends 1 focus, and deals no damage. Every move has an effect, which its button tells.`,
      'Moves',
    ),
    ruling(
      `Spend 1 to ${r.mostDice} stamina. It deals the highest die, +1 for each other die, and cannot be evaded. It is physical, of the legamon’s first type, and may be pulled, to leave a wild legamon at 1 hp.`,
      'Strike',
    ),
    ruling(`Regain ${r.breatherDice} more dice, of stamina or of focus.`, 'Breather'),
    blog(
      'To evade, roll under your stamina to dodge a physical hit, or under your focus to halve a special one. To clash, answer with an attack of the same kind: the higher sum lands, and the other is lost.',
      'Guards',
    ),
    ruling(
      `Evading is a d10 under the dice that you had as the round began + ${r.evadeBonus}. At best it dodges ${r.bestDodge} times in 10, and halves ${r.bestEvade} times in 10. A halved blow rounds up and keeps its effects. The focus roll also resists a status move.`,
    ),
    ruling(
      'You evade unless you choose to Clash. A Clash happens if the foe attacks first, with the same kind of attack that you chose: both sets of dice are thrown, and the foe wins a tie. Otherwise you evade, and attack as usual.',
    ),
    ruling(
      `Attack adds to each blow dealt, and defence takes from each blow taken. Each goes up or down by ${r.statLimit} at most, until the legamon goes back. Weather gives +${r.weatherBonus} to its type, on both sides, for ${count(r.weatherRounds, 'round')}. A trap stops switching and takes ${r.trapDamage} hp a round, for ${count(r.trapRounds, 'round')}. Recoil, and hp lost to a trait, never take the last hp.`,
      'Effects',
    ),
    ruling(
      'A piercing move cannot be evaded or met with a Clash, and ignores raised defence. A second hit is one free die, with only type, attack and defence. A wind-up is plain to see, and next round goes first and deals double, unless Sleep or a Clash stops it. A legamon drained of the dice that it chose throws what is left, and at least one.',
    ),
    ruling(
      `Burn deals ${r.burnDamage} a round. Poison deals 1 a round, and stops evading. Drain moves hp to the foe each round: a third of that foe’s level, rounded up. Sleep stops a legamon acting or guarding until damage wakes it, though its trainer may still act, and takes each legamon only once a battle.`,
      'Statuses',
    ),
    ruling(
      `A status is shaken off on a d6 of ${r.shakeOffOn} or more as a round ends, and is gone after the battle. Poison is the exception: it lasts until it is cured or rested off. Statuses and Syrums work only on the legamon that is out.`,
    ),
    ruling(
      `Each gym leader fights by one of ${PLAN_IDS.length} plans: ${listOf(PLAN_IDS.map((plan) => PLAN_WORDS[plan].name))}. You learn it with their team: by research, by gossip, or by facing them. The gym’s card then says what it does, and which of your moves answer it.`,
      'Leaders’ plans',
    ),
    ruling(
      'You may leave orders for the bot that fights for you on Auto or when your time is up: how to attack, whether to switch, whom to send out or save for last, and whether to spend items. Nobody else sees them, or a choice that is waiting for another player’s, not even the referee.',
      'Orders',
    ),
    ruling(`A battle ends undecided after ${r.roundsPerLegamon} rounds for each legamon on the larger side.`),
  ],
});

export const wild = (r: Rulings) => ({
  title: 'Catching, friends and running',
  rules: [
    ruling(
      'A block works only on a wild legamon above 0 hp, goes by its present hp, stamina or focus, and is spent when thrown. A caught legamon has Bond 1. “Over” and “under” are strict, here and everywhere.',
      'Catching',
    ),
    ruling(
      `You have one try at befriending a wild legamon: a Charm check, or ${r.angrySuccesses} if it is angry. A friend leaves in peace. If it is at most a level above your best, it joins you on a further d6 of ${r.joinsOn} or more, at Bond ${r.friendBond}.`,
      'Befriending',
    ),
    ruling('A calm legamon never takes yours below 1 hp, and you may back away from it on any turn.'),
    printed(
      'Running away is a skill check, with +1 for dropping items. League trainers and decent folk accept a forfeit, but bandits may not.',
      'Running',
    ),
    ruling(
      `You may run from wild legamon and bandits, dropping one item a try. A failed run gives the foe a free one-die Strike. An angry legamon goes for you instead, filling an injury slot, and takes ${r.angrySuccesses} passes to shake off. Neither it nor bandits accept a forfeit.`,
    ),
  ],
});

export const harm = (r: Rulings) => ({
  title: 'Fainting',
  rules: [
    printed(
      'When a legamon faints, roll on the Table of Consequences, +1 for each earlier roll since its last full rest. Its losses last until a full rest.',
    ),
    printed(
      '1: out of breath. 2: moping. 3: −1 stamina. 4: −1 FD. 5: −1 HD. 6: it forgets a move. 7: −1 stamina and −1 HD. 8 or more: Struggling, with −2 HD, −1 stamina and −1 FD, and further harm risks its life.',
      'The Table of Consequences',
    ),
    ruling(
      'The roll is a d6, made as the battle ends. On a total of 1 or 2 the legamon gets up with 1 hp, if its trainer is still free. Otherwise it needs healing, which an item can give only outside battle. A pool always keeps 1 die.',
    ),
    ruling(
      `A Struggling legamon that faints dies on a d6 of ${r.diesOn === 1 ? 1 : `${r.diesOn} or under`}, unless it is the last of your team. The host may rule that it retires home instead.`,
    ),
  ],
});

export const growing = () => ({
  title: 'XP and evolving',
  rules: [
    printed(
      'Catching or defeating a legamon gives 1, plus its level if that is the same as yours or greater. Befriending a wild one gives 1, plus its level if it was angry.',
      'XP',
    ),
    printed(
      `Befriending a significant character gives ${XP.character}, overcoming a trap or obstacle ${XP.obstacle}, a remnant of the past ${XP.remnant}, a badge ${XP.badge}, and a major secret ${XP.secret}.`,
    ),
    ruling(
      `A reader of the post asked for XP for filling in the Legamonicon, the index of species found, and the author agreed. A new entry gives ${XP.entry}, and completing a type ${XP.completed}. A species is entered when you sight it, face it or own it.`,
    ),
    ruling(
      'XP goes to the legamon that fought or helped, or else to your lead. Badges and secrets pay the whole team. XP for a defeat is kept even if the battle is then lost.',
    ),
    printed(
      'The next level costs 3 × the present one in XP. It gives +1 to a stat and +1 Bond. An even level also gives a random move of the legamon’s type.',
      'Levels',
    ),
    ruling(
      'You choose the stat, and spare XP carries over. A legamon that knows all its type’s moves learns from any type.',
    ),
    printed(
      'On levelling, you may roll a d6 under Bond to evolve. Bond then falls by the d6, less the badges that you hold. Evolving gives a new move, and +1 to every stat.',
      'Evolving',
    ),
    ruling(
      'The roll is against the Bond that the new level brings. Bond falls by that same roll, only on a success, and never below 1. Badges never turn the fall into a rise.',
    ),
  ],
});
