// The chapters on leaving town.
import {
  ITEMS,
  type ItemId,
  LAND_SKILLS,
  LANDS,
  RANK,
  type Rulings,
  SEASONS,
  suppliesFor,
  TAGS,
  type Tag,
  toolsFor,
  WEATHERS,
} from '@monster-trainer/engine/ichi';
import { printed, ruling } from '../../../../ui/book/rulebook-parts.ts';
import { count, listOf, percent } from '../../../../ui/text.ts';
import { LAND_NAMES, SEASON_NAMES, signed, TAG_NAMES, wordMoney } from '../terms.ts';

const ROWS: Record<string, string> = {
  wild: 'wild legamon',
  hazard: 'one of its own hazards',
  character: 'a significant character',
  quiet: 'nothing',
};

/** "in 20: clear 8, wind 4, rain 8". */
function table(weights: Record<string, number>): string {
  const sides = Object.values(weights).reduce((sum, faces) => sum + faces, 0);
  return `in ${sides}: ${Object.entries(weights)
    .map(([row, faces]) => `${ROWS[row] ?? row} ${faces}`)
    .join(', ')}`;
}

function weatherChecks({ weatherChecks: checks }: Rulings): string {
  const rows = WEATHERS.flatMap((weather) => {
    const changes = TAGS.flatMap((tag) => {
      const amount = checks[weather]?.[tag];
      return amount ? `${signed(amount)} to ${TAG_NAMES[tag]}` : [];
    });
    return changes.length > 0 ? `${weather}, ${listOf(changes)}` : [];
  });
  if (rows.length === 0) return '';
  return ` Outside battle, the day’s weather changes checks: ${rows.join('; ')}.`;
}

const over = (levels: number): string => (levels === 0 ? 'the wild level' : `the wild level ${signed(levels)}`);

const fitting = (itemsFor: (tag: Tag) => ItemId[]): string =>
  TAGS.filter((tag) => itemsFor(tag).length > 0)
    .map((tag) => `${TAG_NAMES[tag]}: ${listOf(itemsFor(tag).map((item) => ITEMS[item].name))}.`)
    .join(' ');

const skillsIn = (land: keyof typeof LAND_SKILLS): string => listOf(LAND_SKILLS[land].map((tag) => TAG_NAMES[tag]));

export const preparation = (r: Rulings) => ({
  title: 'Preparing for checks',
  rules: [
    ruling(
      `Each country mostly calls for four skills. ${LANDS.map((land) => `${LAND_NAMES[land]}: ${skillsIn(land)}.`).join(' ')} Ruins: ${skillsIn('ruin')}. A notice names its own. Whatever help costs nothing is counted for you.`,
    ),
    ruling(
      `In town, for ${wordMoney(r.drillPrice)} and no action, a legamon is drilled in one skill, and then helps with it as it does with its own. A new drill replaces its last.`,
      'Drills',
    ),
    ruling(`These are fitting items while they are in the pack, or held. ${fitting(toolsFor)}`, 'Tools'),
    ruling(
      `In a scene, with no tool, you may use up one of these for the same +1. ${fitting(suppliesFor)}`,
      'Supplies',
    ),
    ruling(
      `In a scene, with no legamon that has the skill, your lead may give the +1 anyway. If the check fails, it loses ${percent(r.fallShare)} of its maximum hp, so it must have more than that left.`,
      'Pitching in',
    ),
  ],
});

export const trail = (r: Rulings) => ({
  title: 'The trail',
  rules: [
    ruling(
      'A route goes day by day: the weather, then an encounter, then camp. The last day ends in town, with no camp. The landmark stands halfway.',
    ),
    ruling(
      `${SEASONS.map((season) => `${SEASON_NAMES[season]}, ${table(r.weather[season])}.`).join(' ')}${weatherChecks(r)}`,
      'Weather',
    ),
    ruling(`A day brings, ${table(r.happenings.trail)}.`, 'Encounters'),
    ruling(
      `An encounter offers several approaches, and you see each one’s odds, and what a pass and a failure would bring, before you choose. You meet none twice in ${r.freshMonths} months, apart from a place’s own hazards. A character with more of their story to tell is ${r.storyWeight} times as likely to turn up as another.`,
    ),
    ruling(
      `Mishaps can cost an expedition ${count(r.mostDelays, 'day')} at most. Harm outside battle leaves a legamon at least 1 hp.`,
    ),
    ruling(
      'You may turn back on any morning that you stop for. The way home takes as many days as lie behind you.',
      'Turning back',
    ),
    ruling(
      `Near a home settlement it is 1. Add the remoteness of the place, and ${r.wildLevelsAYear} for each year past the first. Each legamon then differs by one of ${listOf(r.wildSpread.map((levels) => (levels === 0 ? '0' : signed(levels))))}, at random. One in ${r.angryOneIn} is angry, and one in ${r.rareOneIn} is the route’s rare species, if it has one.`,
      'The wild level',
    ),
    ruling(
      `A trainer on the trail fields up to ${r.opposition.trainer.most} legamon at ${over(r.opposition.trainer.levels)}, and bandits up to ${r.opposition.bandits.most} at ${over(r.opposition.bandits.levels)}, but never more than you carry. Calm legamon and league trainers can be declined.`,
    ),
    ruling(
      `Running from bandits loses the day. Losing to them costs ${Math.round(r.banditsShare * 100)}% of your money, and they take you.`,
      'Bandits',
    ),
  ],
});

export const camp = () => ({
  title: 'Camp',
  rules: [
    printed(
      'Rest needs food, shelter and protection from bad weather. A night’s rest with a warm meal restores 1 HD of health, but no lingering injury. Legamon heal fully at the end of the month.',
    ),
    ruling(
      'A night’s food is one Kebble, or a Forage check. Shelter is a Tent, or a Camp check. A storm calls for the check even with a Tent. A ruin is shelter.',
    ),
    ruling(
      'Any rest cures Poison. A warm meal needs a match or a fire legamon, and heals each legamon by its maximum hp ÷ its HD, even one that has fainted. No match is spent on a night without rest.',
    ),
    ruling(
      'A night without rest gives −1 to the next day’s checks. Each further one in a row fills an injury slot. A bed in town ends the run.',
    ),
    ruling(
      'Camp and morning pass by themselves, by your routine: eat Kebble or forage, spend matches or not, and go on. You may choose to be asked at every camp or every morning instead.',
      'Your routine',
    ),
    ruling(
      'Camp stops for your last Kebble with more nights ahead, and for a forager who has Kebble and slept badly. Morning stops when your team or its lead is under half its hp, you have one injury slot left, another bad night may injure you, or the dark lies ahead, if you can do anything about it. Once you go on, the same danger does not stop you again while it lasts.',
      'What stops it',
    ),
    ruling(
      'Your routine also ends your month once its actions are spent, unless you turn that off, have an offer open, or are about to enter IPRIC.',
    ),
    ruling('A full rest is the month’s end, or a visit to a clinic.'),
  ],
});

export const ruins = (r: Rulings) => ({
  title: 'Ruins',
  rules: [
    ruling(
      `A ruin is visited from the nearest settlement. It has 3 to 5 depths, of a day each, and ${count(r.hazardsInRuin, 'hazard')} of its own. The wild level rises by 1 every ${count(r.depthsALevel, 'depth')}.`,
    ),
    ruling(`A depth brings, ${table(r.happenings.ruin)}.`),
    ruling(
      `Below the first depth it is dark. Without a Flashlight, checks are at −${r.darkPenalty}, and a depth brings, ${table(r.happenings.dark)}.`,
      'The dark',
    ),
    ruling(
      'The bottom gives the next of its secrets that you lack, or else a Training Manual. Find all the region’s own secrets, and you learn who was here before.',
      'Secrets',
    ),
    ruling(
      `You may leave from any depth. A Rope gets you out at once, and is not used up. Otherwise make a Climb check. Each failure is a day spent climbing one depth, which brings, ${table(r.happenings.ascent)}.`,
      'Getting out',
    ),
    ruling(
      `One month in ${r.commissionOneIn}, a baron or tycoon offers ${wordMoney(r.commissionPay)} + 1d6 × 100c to each trainer who comes back from the bottom of a ruin.`,
      'Commissions',
    ),
  ],
});

export const errands = (r: Rulings) => ({
  title: 'Calls and tracking',
  rules: [
    ruling(
      `Each month the notice board gets ${count(r.pleasEachMonth, 'plea')} from homesteaders, and one month in ${r.threatOneIn} a wild threat. A notice stands for ${count(r.callMonths, 'month')}. Each trainer has one go at it, from any settlement, with a bed at night, and may give it up. No plea or threat comes again until all the others have, and gossip gives a trainer one call a season while it has anything else to tell.`,
    ),
    ruling(
      `A plea has two or three approaches, each with its own reward and its own price of failure. You try one a day, each once, for up to ${count(r.pleaTries, 'day')}, and help is worth ${RANK.homesteader} Rank. A referee’s call is one check, or ${wordMoney(r.hiredHelp)} for hired help. There, and on the trail, a homesteader’s thanks are 1d6 × ${wordMoney(r.thanksMoney)} or, ${r.giftChance} times in 6, one of ${listOf(r.gifts.map((item) => ITEMS[item].name))}.`,
      'Homesteaders',
    ),
    ruling(
      `A threat is an angry legamon ${count(r.threatLevels, 'level')} above your best, whose fury adds 1 to its attack and defence, and 1 more for each of your badges, up to ${r.mostFury}. On each of two days you may wear it down, which takes ${percent(r.wearShare)} of its hp, or soothe it. On the third comes the showdown: fight it, to defeat or catch it, or, if you have soothed it, befriend it with one Charm check. Soothed twice, you roll two dice and keep the better. If that fails it hurts your lead by its level and attacks, and there is no other try.`,
      'Threats',
    ),
    ruling(
      `Name a species that you know to live on the route, and make a Track check each day, for up to ${count(r.trackingDays, 'day')}. The passes needed are ${r.trackingChecks.common} for a common species, ${r.trackingChecks.rare} for a rare one, and ${r.trackingChecks.parted} for your own lost legamon, which comes straight back. Research into the species or the route helps. A day without a find has an encounter, and you may give up and go home at once.`,
      'Tracking',
    ),
  ],
});

export const stuck = (r: Rulings) => ({
  title: 'Stuck and Helpless',
  rules: [
    printed(
      'You are Stuck and Helpless when all your legamon are at 0 hp, your last injury slot fills, you break your legs in a pit, or bandits take you. You may send a distress beacon. If nobody comes, a ranger might. If not, you make a new character, and a letter goes home.',
    ),
    ruling(
      'It happens only in the wild, and only once your legamon have had their chance to get up. In town, the clinic takes you.',
    ),
    ruling(
      'Your beacon stands through the next month. Your legamon heal, but you stay put, with one minor action: training or quality time. Nobody waits for you. If you have not chosen by the month’s close, the beacon is sent.',
      'Beacons',
    ),
    ruling(
      `A ranger answers ${r.rangerChance} times in 6, and always for a trainer’s first beacon. With no player able to come, the ranger is rolled for at once.`,
      'Rangers',
    ),
    ruling(
      `A rescue sets out from any settlement and takes ${count(r.rescueDays, 'day')} on the trail, less one for each Track check passed. It ends in a scene that both trainers read, and whatever you try there gets them out. Every rescue pays ${RANK.beacon} Rank, and of two rescuers the first to finish makes it. You may not answer the beacon of a trainer whom you have rescued that year. A stranger’s beacon goes up ${count(r.beaconChance, 'month')} in 6, and stands for that month.`,
      'Rescue',
    ),
    printed(
      'Roll a d6. 1: each of your legamon gains 1 Bond. 2: you lose d6 items. 3: a random legamon loses a die from a stat for good. 4: an injury slot is filled for good. 5: a random legamon’s Bond falls to 1. 6: you are parted from one legamon.',
      'When you are rescued',
    ),
    ruling(
      'Any rescue, a ranger’s too, rolls on that table, and ends at the clinic of the settlement that you set out from. It never takes a pool’s last die, your last injury slot or your only legamon. A legamon that you are parted from can be tracked where it was lost.',
    ),
  ],
});
