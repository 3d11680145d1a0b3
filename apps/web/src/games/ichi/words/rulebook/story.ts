// The chapters on the magnates' feud, the shifting ground, and the works.
import { BUILT_ON, type Rulings, WORK_KINDS } from '@monster-trainer/engine/ichi';
import { ruling } from '../../../../ui/book/rulebook-parts.ts';
import { capital, listOf } from '../../../../ui/text.ts';
import { WORK_NAMES, wordBoons, wordDeeds, workUses } from '../story.ts';
import { wordMoney } from '../terms.ts';

export const feud = (r: Rulings) => ({
  title: 'The feud',
  rules: [
    ruling(
      `A cattle baron and an iron tycoon contend over the ruins. Each campaign is dealt one of several feuds. It opens in month ${r.feudOpens}, and has chapters of ${listOf(r.chapterMonths.map(String))} months. Each chapter shows what either side will do to the map if it wins, and the last decides the ending. You may leave it all alone.`,
    ),
    ruling(
      `A chapter goes to the side with the most sway: its own, and that of all who back it. Whoever lost the last chapter has a head start, and wins a tie. A head start is ${r.headStart}, and 1 more for every ${r.trainersAHeadStart} trainers. In the last chapter, each magnate has one for each chapter won instead. A magnate who wins pays each backer ${wordMoney(r.swayPay)} for each point of their sway.`,
      'Sway',
    ),
    ruling(
      `In each chapter the magnates call on you in town, and wait for you at its site: go to the settlement, finish the route, or reach the bottom of the ruin. Your answer costs no action, and puts you on a side. A safe one earns ${r.sway.town.safe} sway in town or ${r.sway.site.safe} at the site, and a present. A bold one earns ${r.sway.town.bold} or ${r.sway.site.bold}, and takes a check, money, a secret, or a battle with up to ${r.hiredTeam} legamon of your own levels.`,
      'Scenes',
    ),
    ruling(
      `Each feud has its own deeds, worth ${r.sway.deed} sway each, up to ${r.mostDeeds} times a chapter. ${Object.values(wordDeeds(r)).map(capital).join('. Or: ')}.`,
      'Deeds',
    ),
    ruling(
      'Your side carries over from one chapter to the next, and your sway does not. You may change sides in any settlement while you have sway, and half of it, rounded up, is lost.',
      'Changing sides',
    ),
    ruling(
      `In the last chapter, a trainer who knows who was here before may tell everyone. That opens a third side with an ending of its own and ${r.truthHeadStarts} head starts. Anyone may go over to it with all their sway. It pays nothing, and wins no tie.`,
      'The truth',
    ),
    ruling(
      `Learning who was here before also brings one of these, according to the answer. ${Object.values(wordBoons(r)).join(' Or: ')}`,
      'The legacy',
    ),
  ],
});

export const frontier = (r: Rulings) => ({
  title: 'The changing map',
  rules: [
    ruling(
      `In month ${r.firstSlide}, and every ${r.slideMonths + 1} to ${r.slideMonths + 3} months after, a sinkhole or a mudslide closes a route for ${r.closureMonths} months and uncovers a ruin. A route is never closed unless every settlement can still be reached. You may track on a closed route.`,
      'Slides',
    ),
    ruling(
      `A new ruin has ${r.raceDepths} depths, and a magnate’s archaeologists go down one of them ${r.digChance} months in 6. All who reach the bottom ahead of them, in the month that it is first reached, win ${wordMoney(r.racePrize)} and ${r.sway.race} sway. That sway is your own, and counts for the side that you back, whoever pays the archaeologists. The ruin gives each trainer a secret that they lack, unless the archaeologists win: then the secret is gone, and the sway is their magnate’s.`,
      'Races',
    ),
    ruling(
      'A route that a trainer has charted has no bandits, and no traps but its own hazards, for anyone.',
      'Charts',
    ),
    ruling(
      `In any settlement you may give ${wordMoney(r.leastGift)} or more to a work anywhere, for no action. It is built as soon as the gifts add up to its price, is there for everyone, and bears the givers’ names. A gift is never returned, and earns no Rank. Nothing is built on an uncharted route. In a feud that is won by favours, your magnate matches what you give.`,
      'Works',
    ),
    ...WORK_KINDS.map((kind) =>
      ruling(`${wordMoney(r.workPrices[kind])}, for a ${BUILT_ON[kind]}. ${workUses(r)[kind]}`, WORK_NAMES[kind]),
    ),
  ],
});
