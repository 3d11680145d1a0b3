// The chapters on Bond, and on the people in a trainer's life.
import { BOND_STAGES, FRIEND_BONUS, type Rulings } from '@monster-trainer/engine/ichi';
import { ruling } from '../../../../ui/book/rulebook-parts.ts';
import { PERKS } from '../bond.ts';

export const bond = (r: Rulings) => ({
  title: 'Bond',
  rules: [
    ruling(
      'A legamon has the perk of every stage that its Bond reaches, and loses it if its Bond falls. So evolving can cost a perk, and costs less the more badges you have waited for.',
    ),
    ...BOND_STAGES.map((stage) => ruling(PERKS[stage.perk].does, `Bond ${stage.bond}: ${PERKS[stage.perk].name}`)),
    ruling(
      'Beside its +1 Bond, quality time is a scene that suits the legamon’s type, body or Bond. What you choose there may bring a trick, a find or more Bond. None comes again while another suits.',
      'Quality time',
    ),
    ruling(
      `A trick counts as a relevant move in one kind of check. A legamon knows up to ${r.mostTricks}, and forgets the oldest for a new one. It does them only for the trainer who taught them.`,
      'Tricks',
    ),
    ruling('A legamon takes one Hard Candy a month.'),
  ],
});

export const folk = (r: Rulings) => ({
  title: 'Friends and rivals',
  rules: [
    ruling(
      `In month ${r.callerMonth} of each season one of the townsfolk comes looking for you, and in month ${r.rivalMonth} your rival does. They find you in any settlement, and wait until you answer. Answering takes no action, and you may end your month without it.`,
      'Callers',
    ),
    ruling(
      'Each significant character, in town or on the trail, has a story that you meet in order. They remember what you chose and how it went, which changes what they say and may open a way that others are not offered.',
    ),
    ruling(
      `A friend teaches you one kind of check, for +${FRIEND_BONUS} from then on. Two who teach the same count once. What would only win their friendship again brings a rumour.`,
      'Friends',
    ),
    ruling(
      `Every trainer has a rival of their own, whose starter has the better of yours on the type chart. They field as many legamon as you carry, or ${r.rivalHandicap} fewer until you first beat them, matched in stage to your best, and evolved from level ${r.rivalEvolvesBy} in any case. While the score is even, each is ${-r.rivalEdge.level} level below its opposite number. Each win that you lead by adds a level, up to ${r.rivalEdge.most} above, and each that you trail by takes one off, down to ${-r.rivalEdge.least} below. None ever loses a level. Their Bond is their level.`,
      'Your rival',
    ),
    ruling(
      `A match pays as any trainer’s does, and your team has a full rest before and after. You may give odds, of ${r.oddsDice} more die in each of their pools, to win a Training Manual too. Or you may swap news instead, for a rumour. When you qualify for IPRIC, so does your rival, if the draw has room.`,
    ),
  ],
});
