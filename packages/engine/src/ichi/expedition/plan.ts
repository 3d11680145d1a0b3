// The expedition planner: what a trainer can tell of an expedition before setting out, and what they lack for it.

import { seasonOf } from '../calendar.ts';
import type { Survey } from '../campaign.ts';
import { type Check, checkFor } from '../check.ts';
import { entryOf, type Tag } from '../content/almanac.ts';
import { LIMITS } from '../content/limits.ts';
import { countOf } from '../inventory.ts';
import { maxHp } from '../legamon.ts';
import type { PlayerView } from '../view-types.ts';
import { builtAt } from '../works/works.ts';
import type { SetOutCommand } from './commands.ts';
import { LAND_SKILLS } from './land-skills.ts';
import { quarryOf, threatLevel } from './quarry.ts';
import { ROUTE_DAYS } from './rulings.ts';
import { fireFrom, researchBonus, trackingCheck } from './trail-checks.ts';

export interface Span {
  least: number;
  most: number;
}

/** Gravest first. `hurt`: the trainer or the team would gain by a visit to the clinic. */
export const WARNINGS = ['food', 'shelter', 'hurt', 'light', 'rope', 'fire'] as const;
export type Warning = (typeof WARNINGS)[number];

export interface Plan {
  /** Without delays or shortcuts. In a ruin, a day is a depth. */
  days: Span;
  nights: Span;
  /** False for a route or ruin that has been neither researched nor finished. */
  surveyed: boolean;
  /** The Kebble in the pack, and how many more the most nights would eat. */
  kebble: number;
  kebbleShort: number;
  /** `roof`: the nights are spent underground, at a homestead or at a waystation. Null: a check every night. */
  shelter: 'tent' | 'roof' | null;
  fire: 'legamon' | 'matches' | null;
  /** Null outside ruins, where neither matters. */
  light: boolean | null;
  rope: boolean | null;
  /** Of any one night, from 0 to 1. */
  stormChance: number;
  /** A night's checks, for want of Kebble and for want of a Tent or in a storm, before the weather has its say. */
  forage: Check;
  camp: Check;
  /** The check that it turns on: tracking, searching, the likeliest way to help a homesteader, or climbing out without a Rope. */
  check: Check | null;
  /** The skills that it is likely to call for: its country's or its notice's, and then its known hazards'. */
  skills: Tag[];
  /** The hazards foreseen, with a check for each way past. */
  hazards: { title: string; checks: Check[] }[];
  /** The level of a wild threat. */
  threat: number | null;
  warnings: Warning[];
}

const THREAT_DAYS = 3;
const RUIN_DEPTHS: Span = { least: 3, most: 5 };
const CREATED_DEPTHS: Span = { least: 1, most: LIMITS.depths };

type Outlook = Pick<Plan, 'days' | 'skills'> &
  Partial<Pick<Plan, 'check' | 'threat' | 'surveyed'>> & {
    known?: (Pick<Survey, 'hazards'> & { researched: boolean }) | undefined;
  };

const exactly = (days: number): Span => ({ least: days, most: days });

function outlookFor({ open, own, trainer }: PlayerView, command: SetOutCommand): Outlook {
  const { rulings, almanac } = open;
  const skillsOn = (route: string) => LAND_SKILLS[entryOf(open.region.routes, route).land];
  switch (command.type) {
    case 'travel': {
      const known = trainer.knows.routes[command.route];
      return {
        days: known ? exactly(known.days) : ROUTE_DAYS,
        skills: skillsOn(command.route),
        surveyed: known !== undefined,
        known,
      };
    }
    case 'visitRuin': {
      const known = trainer.knows.ruins[command.ruin];
      const days = known
        ? exactly(known.depths)
        : open.region.ruins[command.ruin]?.created
          ? CREATED_DEPTHS
          : RUIN_DEPTHS;
      const dark = !('flashlight' in trainer.pack);
      const climb = checkFor(almanac, trainer, 'climb', dark ? [{ why: 'dark', amount: -rulings.darkPenalty }] : []);
      return {
        days,
        skills: LAND_SKILLS.ruin,
        surveyed: known !== undefined,
        known,
        check: 'rope' in trainer.pack || builtAt(open.story, 'dig', String(command.ruin)) ? null : climb,
      };
    }
    case 'track': {
      const { route, species } = command;
      const least = rulings.trackingChecks[quarryOf(trainer, route, species)?.kind ?? 'common'];
      const check = trackingCheck(open, trainer, route, species);
      return {
        days: { least, most: rulings.trackingDays },
        skills: ['track', ...skillsOn(route)],
        known: trainer.knows.routes[route],
        check,
      };
    }
    case 'rescue': {
      const days = { least: Math.ceil(rulings.rescueDays / 2), most: rulings.rescueDays };
      return { days, skills: ['track'], check: checkFor(almanac, trainer, 'track') };
    }
    case 'answerCall': {
      const call = open.calls[command.call] ?? own.calls[command.call];
      const skills = call && 'tags' in call ? call.tags : [];
      if (call?.kind !== 'homesteader' && call?.kind !== 'quest')
        return { days: exactly(THREAT_DAYS), skills: [...skills, 'charm'], threat: threatLevel(rulings, trainer) };
      const [check = null] = skills.map((tag) => checkFor(almanac, trainer, tag)).sort((a, b) => b.target - a.target);
      return { days: { least: 1, most: call.kind === 'quest' ? 1 : rulings.pleaTries }, skills, check };
    }
  }
}

export function planFor(playerView: PlayerView, command: SetOutCommand): Plan {
  const { open, trainer } = playerView;
  const { days, skills, known, surveyed = true, check = null, threat = null } = outlookFor(playerView, command);
  const underground = command.type === 'visitRuin';
  const winched = underground && builtAt(open.story, 'dig', String(command.ruin)) !== null;
  const lodged =
    command.type === 'answerCall' || ('route' in command && !!builtAt(open.story, 'waystation', command.route));
  // The last day ends in a settlement.
  const nights = lodged ? exactly(0) : { least: days.least - 1, most: days.most - 1 };
  const kebble = countOf(trainer.pack, 'kebble');
  const kebbleShort = Math.max(0, nights.most - kebble);
  const tent = 'tent' in trainer.pack ? 'tent' : null;
  const shelter = underground || lodged ? 'roof' : tent;
  const fire = fireFrom(open.almanac, trainer);
  const light = underground ? 'flashlight' in trainer.pack : null;
  const rope = underground && !winched ? 'rope' in trainer.pack : null;

  const weather = open.rulings.weather[seasonOf(open.month)];
  const faces = Object.values(weather).reduce((sum, weight) => sum + weight, 0);
  const foresight = researchBonus(open, known?.researched === true);
  const lacks: Record<Warning, boolean> = {
    food: kebbleShort > 0,
    shelter: shelter === null,
    hurt: trainer.injuries > 0 || trainer.team.some((legamon) => legamon.hp < maxHp(legamon) || legamon.faints > 0),
    light: light === false,
    rope: rope === false,
    fire: fire === null && nights.most > 0,
  };
  return {
    days,
    nights,
    surveyed,
    kebble,
    kebbleShort,
    shelter,
    fire,
    light,
    rope,
    stormChance: shelter === 'roof' ? 0 : (weather.storm ?? 0) / faces,
    forage: checkFor(open.almanac, trainer, 'forage'),
    camp: checkFor(open.almanac, trainer, 'camp'),
    check,
    skills: [...new Set([...skills, ...(known?.hazards ?? []).flatMap(({ tags }) => tags)])],
    hazards: (known?.hazards ?? []).map(({ title, tags }) => ({
      title,
      checks: tags.map((tag) => checkFor(open.almanac, trainer, tag, foresight)),
    })),
    threat,
    warnings: WARNINGS.filter((warning) => lacks[warning]),
  };
}
