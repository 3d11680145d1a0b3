// What a trainer faces just now that a plan could meet, and the outcomes that the rules list for it.
import type { Campaign } from '../campaign.ts';
import type { Prospect } from '../expedition/expedition.ts';
import { stakesOfFortune } from '../expedition/fortunes.ts';
import { isHarm, type Stake } from '../expedition/stakes.ts';
import { legamonIn } from '../folk/company.ts';
import type { TownEffect, VisitView } from '../folk/folk.ts';
import type { OwnStory } from '../story/script.ts';
import { swayForStance } from '../story/standing.ts';
import type { OwnTrainer } from '../view-types.ts';
import { type Listed, type PlanEffect, type Situation, stakeOf } from './own-plan.ts';

/** As much of a view as this needs, which can be had from the state in the middle of a move too. */
export interface Surroundings {
  open: Pick<Campaign, 'phase' | 'month' | 'options' | 'rulings' | 'story'>;
  own: { battle: object | null; story: Pick<OwnStory, 'audiences'> };
  trainer: OwnTrainer;
}

/** At the best odds that a player may give, none of these is worth more than the minor action that it is like. */
export const MONTH_PRIZES: [label: string, effect: PlanEffect][] = [
  ['It earns money', { is: 'money', amount: 300 }],
  ['The lead legamon learns', { is: 'xp', amount: 3 }],
  ['The lead legamon grows closer', { is: 'bond' }],
  ['Something is found out', { is: 'rumour' }],
];

const said = (says: string): Stake => ({ is: 'said', says, harm: false });

/** An approach that cannot fail has its price either way, or failing would be the way round it. */
const listing = (label: string, tag: Listed['tag'], free: boolean, pass: Stake[], fail: Stake[]): Listed => ({
  label,
  tag,
  free,
  pass,
  fail: tag ? fail : pass.filter(isHarm),
});

const ofProspect = ({ label, check, needs, pass, fail }: Prospect): Listed =>
  listing(label, check?.tag ?? null, !needs, pass, fail);

const WINNING_ROUND = listing(
  'Win it round',
  'charm',
  true,
  [{ is: 'xp', amount: 1 }],
  [{ is: 'battle', foe: 'angry' }],
);
const GETTING_OUT = listing('Get out', 'climb', true, [said('home, as after a rescue')], []);
const PRIZES = MONTH_PRIZES.map(([label, effect]) => listing(label, null, true, [stakeOf(effect)], []));

function onTheTrail({ open, trainer: { expedition } }: Surroundings): Situation[] {
  if (!expedition) return [];
  const { leg, day } = expedition;
  const where = { at: 'trail', which: '', moment: `${open.month} ${day}` } as const;
  if (leg.at === 'meeting') {
    const { title, text, prospects } = leg.meeting;
    return [{ ...where, title, text, listed: prospects.map(ofProspect) }];
  }
  if (leg.at !== 'sighting') return [];
  const { id, name, level } = leg.legamon;
  const text = `It is calm, and of level ${level}.`;
  return [{ ...where, moment: id, title: `A wild ${name}`, text, listed: [WINNING_ROUND] }];
}

function stakesInTown(trainer: OwnTrainer, effect: TownEffect): Stake[] {
  if (effect.is === 'friend') return [{ is: 'friend', teaches: null }];
  if (effect.is !== 'folk') return stakesOfFortune(trainer, effect as Exclude<TownEffect, { is: 'folk' }> & PlanEffect);
  const { deed } = effect;
  if (deed.is === 'trick') return [said(`the trick ${deed.name}`)];
  return deed.is === 'match' ? [said('a match')] : [];
}

function ofVisit(trainer: OwnTrainer, which: string, { title, recall, text, replies }: VisitView): Situation {
  const stakes = (effects: TownEffect[]) => effects.flatMap((effect) => stakesInTown(trainer, effect));
  const listed = replies.map(({ label, check, needs, success, failure }) =>
    listing(label, check, !needs, stakes(success), stakes(failure)),
  );
  return { at: 'visit', which, moment: '', title, text: `${recall} ${text}`.trim(), listed };
}

function ofAudience({ open, trainer }: Surroundings, audience: OwnStory['audiences'][number]): Situation {
  const { at, title, text, stances } = audience;
  const { feud } = open.story;
  const listed = stances.map((stance) => {
    const { label, side, trial, perk } = stance;
    const whose = side === 'truth' ? 'the truth' : feud?.magnates[side].name;
    const sway = said(`${swayForStance(open.rulings, at, stance)} sway for ${whose}`);
    const free = (!trial || trial.is === 'check') && (side !== 'truth' || !!(feud?.truth ?? trainer.knows.answer));
    return listing(label, trial?.is === 'check' ? trial.tag : null, free, [sway, ...(perk ? [perk] : [])], []);
  });
  return { at: 'audience', which: at, moment: '', title, text, listed };
}

export const hasActionLeft = ({ open, trainer: { took } }: Surroundings, kind: 'major' | 'minor'): boolean =>
  !(open.options.oneAction ? took.major || took.minor : took[kind]);

export function situationsOf(around: Surroundings): Situation[] {
  const { open, own, trainer } = around;
  if (open.phase !== 'month' || own.battle) return [];
  if (trainer.expedition) return onTheTrail(around);
  const { done, plight } = trainer;
  const month = { which: '', moment: `${open.month}`, title: '', text: '' };
  const visits = Object.entries(trainer.folk.visits)
    .filter(([, { company }]) => legamonIn(trainer, company) && (plight ? company.is === 'legamon' : !done))
    .map(([which, visit]) => ofVisit(trainer, which, visit));
  if (plight)
    return [
      ...(hasActionLeft(around, 'minor') ? [{ ...month, at: 'stuck' as const, listed: [GETTING_OUT] }] : []),
      ...visits,
    ];
  return [
    ...(['minor', 'major'] as const).flatMap((at) =>
      !done && hasActionLeft(around, at) ? { ...month, at, listed: PRIZES } : [],
    ),
    ...visits,
    ...own.story.audiences.map((audience) => ofAudience(around, audience)),
  ];
}

export const isSameSituation = (one: Situation, other: Situation): boolean =>
  (['at', 'which', 'moment', 'title', 'text'] as const).every((field) => one[field] === other[field]);
