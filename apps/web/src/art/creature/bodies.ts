// Which bodies a plan can have.
import { OWN_BODIES, type PartValue, SHARED_BODIES } from '@monster-trainer/engine/core';

export type BodyType = keyof typeof OWN_BODIES;
/** A `plain` creature has no plan to show, and may have any body. */
export type Plan = BodyType | 'plain';
export type Body = PartValue<'body'>;
export type OwnBody = (typeof OWN_BODIES)[BodyType][number];
export type SharedBody = (typeof SHARED_BODIES)[number];

/** What a body becomes when its owner's plan changes. */
const NEAREST: Record<OwnBody, SharedBody> = {
  fowl: 'bird',
  puffball: 'blob',
  griffin: 'hound',
  strider: 'bird',
  sprite: 'biped',
  prowler: 'hound',
  weasel: 'lizard',
  serpent: 'snake',
  creeper: 'bug',
  lurker: 'raptor',
  ox: 'beast',
  hulk: 'biped',
  potbelly: 'biped',
  longneck: 'steed',
  tortoise: 'shelled',
  frog: 'sitter',
  newt: 'lizard',
  seal: 'fish',
  guppy: 'fish',
  paddler: 'biped',
  mole: 'biped',
  badger: 'beast',
  grub: 'snake',
  scrabbler: 'crab',
  hopper: 'raptor',
};

export const isShared = (body: Body): body is SharedBody => !(body in NEAREST);

const owns = (type: BodyType, body: Body): boolean => OWN_BODIES[type].some((own) => own === body);

export const planOf = (body: Body): Plan =>
  (Object.keys(OWN_BODIES) as BodyType[]).find((type) => owns(type, body)) ?? 'plain';

export const bodyWithin = (plan: Plan, body: Body): Body =>
  plan === 'plain' || isShared(body) || owns(plan, body) ? body : NEAREST[body];

export const bodiesOf = (plan: Plan): Body[] =>
  plan === 'plain' ? [...SHARED_BODIES, ...Object.values(OWN_BODIES).flat()] : [...OWN_BODIES[plan], ...SHARED_BODIES];
