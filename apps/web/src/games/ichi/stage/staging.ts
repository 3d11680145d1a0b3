// What is on stage: a battle, the viewer's own trail, or else the map.
import type { View } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleResult,
  type Call,
  depthOf,
  type ExpeditionView,
  hasGear,
  type IchiPlains,
  type ItemId,
  isDark,
  type Legamon,
  leadOf,
  type Meeting,
  type Member,
  type OwnTrainer,
  type Profile,
  type SpeciesId,
} from '@monster-trainer/engine/ichi';

export type CampaignView = View<IchiPlains>;

/** A battle's id, 'map', or null to follow the viewer's own doings. */
export type WatchTarget = string | null;

/** Whoever or whatever is on the trail with the trainer. */
export type Company =
  | { is: 'nothing' }
  | ({ is: 'meeting' } & Pick<Meeting, 'kind' | 'title' | 'look' | 'picture' | 'plant'>)
  | { is: 'legamon'; species: SpeciesId; level: number; angry: boolean }
  | { is: 'find'; kind: 'landmark' | 'remnant' | 'secret'; title: string }
  | { is: 'camp'; night: boolean; fire: boolean };

export interface Trail
  extends Pick<ExpeditionView, 'goal' | 'scenery' | 'day' | 'progress' | 'length' | 'returning' | 'weather'> {
  depth: number;
  dark: boolean;
  tent: boolean;
  lead: Legamon;
  /** The rest of the party. */
  fellows: Member[];
  company: Company;
}

export interface StageContent {
  /** It outlasts the campaign's own by its closing beats, and covers the trail. */
  battle: Battle | null;
  ending: BattleResult | null;
  /** The block that has closed on the wild legamon. */
  caughtIn: ItemId | null;
  trail: Trail | null;
}

export const THE_MAP: StageContent = { battle: null, ending: null, caughtIn: null, trail: null };
export const ALONE: Company = { is: 'nothing' };

export const ownTrainer = ({ secret }: CampaignView): OwnTrainer | null =>
  secret?.role === 'player' ? secret.trainer : null;
export const ownProfile = ({ open, seat }: CampaignView): Profile | undefined =>
  seat === null ? undefined : open.trainers[seat];
const ownBattle = ({ secret }: CampaignView): Battle | null => (secret?.role === 'player' ? secret.battle : null);

export function battleIn(view: CampaignView, id: string): Battle | null {
  const own = ownBattle(view);
  if (own?.id === id) return own;
  return (view.secret?.role === 'referee' ? view.secret.battles[id] : view.open.battles[id]) ?? null;
}

function companyOn({ leg, threat }: ExpeditionView): Company {
  if (threat && leg.at === 'meeting')
    return { is: 'legamon', species: threat.species, level: threat.level, angry: threat.soothed === 0 };
  if (leg.at === 'meeting') {
    const { kind, title, look, picture, plant } = leg.meeting;
    return { is: 'meeting', kind, title, look, picture, plant };
  }
  if (leg.at === 'sighting')
    return { is: 'legamon', species: leg.legamon.species, level: leg.legamon.level, angry: false };
  return leg.at === 'camp' ? { is: 'camp', night: false, fire: false } : ALONE;
}

export function trailOf(view: CampaignView): Trail | null {
  const trainer = ownTrainer(view);
  const expedition = trainer?.expedition;
  if (!trainer || !expedition) return null;
  const { goal, scenery, day, progress, length, returning, weather } = expedition;
  // A battle holds the team that fights it.
  const team = trainer.team.length > 0 ? trainer.team : (ownBattle(view)?.home.team ?? []);
  return {
    ...{ goal, scenery, day, progress, length, returning, weather },
    depth: depthOf(expedition),
    dark: isDark(trainer, expedition),
    tent: hasGear(trainer, expedition, 'tent'),
    fellows:
      (view.secret?.role === 'player' ? view.secret.party?.members : null)?.filter(({ seat }) => seat !== view.seat) ??
      [],
    lead: leadOf(team),
    company: companyOn(expedition),
  };
}

/** Watching a battle that is over is the same as watching nothing in particular. */
export function stageFor(view: CampaignView, watching: WatchTarget): StageContent {
  if (watching === 'map') return THE_MAP;
  const own = ownBattle(view);
  const battle = (watching === null ? null : battleIn(view, watching)) ?? own;
  return { ...THE_MAP, battle, trail: battle === own ? trailOf(view) : null };
}

/** With those that the viewer alone has heard of. */
export const callsOf = ({ open, secret }: CampaignView): Call[] => Object.values({ ...open.calls, ...secret?.calls });
