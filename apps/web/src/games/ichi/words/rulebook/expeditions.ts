// The chapters on leaving town.
import { ITEMS, RANK, type Rulings, SEASONS, TAGS, WEATHERS } from '@monster-trainer/engine/ichi';
import { printed, ruling } from '../../../../ui/book/rulebook-parts.ts';
import { count, listOf } from '../../../../ui/text.ts';
import { SEASON_NAMES, signed, TAG_NAMES, wordMoney } from '../terms.ts';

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
      `An encounter offers several approaches, and you see each one’s odds, and what it may bring, before you choose. Your last ${r.recentEncounters} encounters do not come again while others are left. A character with more of their story to tell is ${r.storyWeight} times as likely to turn up as another.`,
    ),
    ruling(
      `Mishaps can cost an expedition ${count(r.mostDelays, 'day')} at most. Harm outside battle leaves a legamon at least 1 hp.`,
    ),
    ruling('You may turn back on any morning. The way home takes as many days as lie behind you.', 'Turning back'),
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
      'Any rest refills focus and cures Poison. A warm meal needs a match or a fire legamon, and heals each legamon by its maximum hp ÷ its HD, even one that has fainted. No match is spent on a night without rest.',
    ),
    ruling(
      'A night without rest gives −1 to the next day’s checks. Each further one in a row fills an injury slot. A bed in town ends the run.',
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
      `Each month the notice board gets ${count(r.pleasEachMonth, 'plea')} from homesteaders, and one month in ${r.threatOneIn} a wild threat. A notice stands for ${count(r.callMonths, 'month')}. Each trainer has one go at it, from any settlement.`,
    ),
    ruling(
      `The task is one check a day, for up to ${count(r.pleaTries, 'day')}, with a bed at night. Beside ${RANK.homesteader} Rank, a homesteader’s thanks are 1d6 × ${wordMoney(r.thanksMoney)} or, ${r.giftChance} times in 6, one of ${listOf(r.gifts.map((item) => ITEMS[item].name))}.`,
      'Homesteaders',
    ),
    ruling(
      `A threat is an angry legamon ${count(r.threatLevels, 'level')} above your best. Defeat it, catch it or befriend it.`,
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
      `A ranger answers ${r.rangerChance} times in 6, and always for a trainer’s first beacon. With no player free to come, the ranger is rolled for at once.`,
      'Rangers',
    ),
    ruling(
      `A rescue sets out from any settlement and takes ${count(r.rescueDays, 'day')} on the trail, less one for each Track check passed. Of two rescuers, the first to arrive has the Rank, which is paid once a year for each trainer rescued. A stranger’s beacon goes up ${count(r.beaconChance, 'month')} in 6, and stands for that month.`,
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
