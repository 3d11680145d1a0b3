// The bot in the feud, and as a giver. It keeps to one magnate until the truth offers more.
import {
  backerOf,
  type Command,
  chanceOf,
  chapterNumber,
  checkFor,
  type Faction,
  type Feud,
  hasAction,
  hiredLevels,
  ITEMS,
  leaderOf,
  MAGNATE_SIDES,
  nearestFirst,
  type PlayerView,
  raisedFor,
  type Stance,
  sitesForWork,
  stillNeeded,
  swayForStance,
  type Venue,
  WORK_KINDS,
  workId,
} from '@monster-trainer/engine/ichi';
import { firstAllowed, openCommands } from '../allowed.ts';
import { gymChance } from './gyms.ts';

/** What a point of sway is worth to it, in coins. */
const SWAY = 350;
/** What a coin counts for once it has more than it would give away. */
const SPARE_COIN = 0.4;
/** A hired hand's team is as strong as its own best, and it has the rest of its team behind those. */
const FIGHT = { even: 0.5, spare: 0.1, most: 0.9 };
/** It never goes below `stance` for a magnate, or `gift` for a work. */
const RESERVE = { stance: 1500, gift: 4000 };
const LEAST_WORTH_GIVING = 500;
/** Bots could soon build all that there is, and leave a person nothing to put their name to. */
const MONTHS_BETWEEN_WORKS = 2;
const GOOD_ODDS = 0.4;

/** Neighbours at the table lean opposite ways, and which way the first leans changes with the map. */
function sideFor({ open, seat, trainer }: PlayerView, feud: Feud): Faction {
  const { side } = backerOf(feud, seat);
  const losing = feud.chapter !== null && leaderOf(feud, feud.chapter) !== side;
  const last = chapterNumber(feud) === feud.length;
  if (last && (trainer.knows.answer || (feud.truth && losing))) return 'truth';
  const leaning = open.seats.indexOf(seat) + Object.keys(open.region.settlements).join().length;
  return side ?? MAGNATE_SIDES[leaning % MAGNATE_SIDES.length] ?? 'baron';
}

function worthOf({ open, trainer }: PlayerView, at: Venue, stance: Stance): number {
  const { trial, perk } = stance;
  const sway = SWAY * swayForStance(open.rulings, at, stance);
  const coin = trainer.money > RESERVE.gift ? SPARE_COIN : 1;
  switch (trial?.is) {
    case undefined:
      return sway + coin * (perk?.is === 'item' ? (ITEMS[perk.item].price * perk.count) / 2 : (perk?.amount ?? 0));
    case 'check':
      return sway * chanceOf(checkFor(open.almanac, trainer, trial.tag));
    case 'money':
      return trainer.money - trial.amount < RESERVE.stance ? 0 : sway - coin * trial.amount;
    case 'battle': {
      const spare = trainer.team.length - hiredLevels(open.rulings, trainer.team).length;
      return sway * Math.min(FIGHT.most, FIGHT.even + FIGHT.spare * spare);
    }
    case 'secrets':
      return sway;
  }
}

function takeSides(playerView: PlayerView): Command | null {
  const { feud } = playerView.open.story;
  if (!feud?.chapter) return null;
  const [audience] = playerView.own.story.audiences;
  const side = sideFor(playerView, feud);
  if (!audience)
    return side === 'truth' && backerOf(feud, playerView.seat).side !== side
      ? firstAllowed(playerView, [{ type: 'changeSides', side }])
      : null;
  const { at, stances } = audience;
  return firstAllowed(
    playerView,
    stances
      .flatMap((stance, index) => (stance.side === side ? { index, worth: worthOf(playerView, at, stance) } : []))
      .sort((one, other) => other.worth - one.worth)
      .map(({ index }) => ({ type: 'takeStance', chapter: chapterNumber(feud), at, index })),
  );
}

/** It helps to finish what anyone has begun. Otherwise it begins each kind in turn, as near to hand as may be. */
function giveSpare(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const spare = trainer.money - RESERVE.gift;
  if (spare < LEAST_WORTH_GIVING) return null;
  const works = Object.values(open.story.works);
  const [begun] = works.filter(({ built }) => built === null).sort((one, other) => raisedFor(other) - raisedFor(one));
  const given = works.filter(({ givers }) => givers.some(({ seat }) => seat !== null));
  if (!begun && given.some(({ built }) => open.month - (built ?? 0) < MONTHS_BETWEEN_WORKS)) return null;
  const kind = begun?.kind ?? WORK_KINDS[given.length % WORK_KINDS.length] ?? 'waystation';
  const site = begun?.site ?? nearestFirst(open.region, sitesForWork(open, kind), String(trainer.place))[0];
  if (site === undefined) return null;
  const amount = Math.max(open.rulings.leastGift, Math.min(spare, stillNeeded(open, kind, site)));
  return firstAllowed(playerView, [{ type: 'give', work: workId(kind, site), amount }]);
}

/** From a settlement with no badge to be had, to one with. */
function rideToGym(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const rides = hasAction(playerView, 'major') && !open.options.oneAction ? openCommands(playerView, 'ride') : [];
  const isWinnable = (place: number) => gymChance(playerView, place) >= GOOD_ODDS;
  return rides.length === 0 || isWinnable(trainer.place) ? null : (rides.find(({ to }) => isWinnable(to)) ?? null);
}

export const playStory = (playerView: PlayerView): Command | null =>
  takeSides(playerView) ?? giveSpare(playerView) ?? rideToGym(playerView);
