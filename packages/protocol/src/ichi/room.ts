// The open view of Ichi Plains as schema.
import type { Officials } from '@monster-trainer/engine/core';
import type {
  Beacon,
  Call,
  Champion,
  Companion,
  DeadlineHour,
  Gym,
  IchiPlains,
  News,
  Options,
  Profile,
  PublicView,
  QuestProgress,
  Region,
  Route,
  Ruin,
  Rulings,
  Settlement,
  Tag,
} from '@monster-trainer/engine/ichi';
import { ichiUpgrades } from '@monster-trainer/engine/ichi';
import { map } from '../table/schema/map.ts';
import {
  constant,
  dictionary,
  flag,
  list,
  nullable,
  number,
  optional,
  record,
  text,
  word,
} from '../table/schema/mirror.ts';
import { roomMirror } from '../table/schema/room.ts';
import { almanac } from './almanac.ts';
import { battle, bracket } from './battle.ts';
import { story } from './story.ts';

const options = record<Options>('CampaignOptions', {
  deadlineMinutes: nullable(number),
  deadlineHour: optional(
    record<DeadlineHour>('DeadlineHour', { zone: text, hour: number, minute: number, weekday: optional(number) }),
  ),
  oneAction: flag,
  retire: flag,
});

const settlement = record<Settlement>('Settlement', {
  name: text,
  starters: list(text),
  gym: nullable(record<Gym>('Gym', { type: word(), character: text, leader: text, look: number })),
  manuals: list(text),
});

const route = record<Route>('Route', {
  name: text,
  from: number,
  to: number,
  path: list(number),
  land: word(),
  charted: nullable(number),
});

const region = record<Region>('Region', {
  map,
  settlements: dictionary(settlement),
  ruins: dictionary(
    record<Ruin>('Ruin', { name: text, about: text, picture: optional(text), base: number, created: optional(flag) }),
  ),
  routes: dictionary(route),
});

const companion = record<Companion>('Companion', {
  id: text,
  species: text,
  name: text,
  level: number,
  bond: number,
  bracelet: flag,
});

const profile = record<Profile>('Profile', {
  seat: text,
  name: text,
  knack: text,
  home: number,
  place: number,
  rank: number,
  badges: list(number),
  took: record<Profile['took']>('Took', { major: flag, minor: flag }),
  done: flag,
  team: list(companion),
  entries: number,
  doing: word(),
  route: nullable(text),
  ruin: nullable(number),
  party: optional(list(text)),
});

const call = record<Call>('Call', {
  kind: word(),
  place: number,
  until: number,
  answered: list(text),
  only: nullable(text),
  name: optional(text),
  title: optional(text),
  text,
  scene: optional(nullable(text)),
  tags: optional(list(word<Tag>())),
  species: optional(text),
  patron: optional(text),
  look: optional(number),
  ruin: optional(number),
  pay: optional(number),
  picture: optional(text),
  single: optional(flag),
  out: optional(list(text)),
  finished: optional(
    nullable(record<NonNullable<QuestProgress['finished']>>('QuestEnd', { party: list(text), ending: text })),
  ),
});

const campaign = record<PublicView>('Campaign', {
  rulings: constant<Rulings>(),
  options,
  almanac,
  pack: nullable(text),
  region,
  story,
  phase: word(),
  month: number,
  closesAt: nullable(number),
  closing: flag,
  officials: record<Officials>('Officials', { host: nullable(text), referee: flag }),
  seats: list(text),
  trainers: dictionary(profile),
  battles: dictionary(battle),
  calls: dictionary(call),
  beacons: dictionary(record<Beacon>('Beacon', { seat: nullable(text), name: text, place: number, until: number })),
  news: list(record<News>('News', { month: number, text, number: optional(number) })),
  bracket: nullable(bracket),
  champions: list(record<Champion>('Champion', { year: number, seat: nullable(text), name: text })),
  waiting: list(text),
});

export const ichiRoom = roomMirror<IchiPlains>('ichi-plains', options, campaign, ichiUpgrades);
