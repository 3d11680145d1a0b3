// Works: what spare money builds for everyone, under the names of those who gave it.
import type { Campaign } from '../campaign.ts';
import { type Site, type SiteKind, sitesOf } from '../story/sites.ts';
import type { Named, Story } from '../story/story.ts';

/** Cheapest first. */
export const WORK_KINDS = ['waystation', 'bridge', 'dig', 'clinic', 'school', 'railway'] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

export const BUILT_ON: Record<WorkKind, SiteKind> = {
  waystation: 'route',
  bridge: 'route',
  dig: 'ruin',
  clinic: 'settlement',
  school: 'settlement',
  railway: 'route',
};

export interface Giver extends Named {
  amount: number;
}

export interface Work {
  kind: WorkKind;
  site: Site;
  /** The most generous first. */
  givers: Giver[];
  /** The month in which it was paid for in full. */
  built: number | null;
}

export const workId = (kind: WorkKind, site: Site): string => `${kind}:${site}`;

export function builtAt({ works }: Story, kind: WorkKind, site: Site): Work | null {
  const work = works[workId(kind, site)];
  return work && work.built !== null ? work : null;
}

export const raisedFor = (work: Work | undefined): number =>
  work?.givers.reduce((sum, { amount }) => sum + amount, 0) ?? 0;

export const stillNeeded = ({ rulings, story }: Pick<Campaign, 'rulings' | 'story'>, kind: WorkKind, site: Site) =>
  rulings.workPrices[kind] - raisedFor(story.works[workId(kind, site)]);

/** Where one could yet be built. Nothing goes on an uncharted route, or money would be a short cut to its Rank. */
export const sitesForWork = ({ region, story }: Pick<Campaign, 'region' | 'story'>, kind: WorkKind): Site[] =>
  sitesOf(region, BUILT_ON[kind]).filter(
    (site) => region.routes[site]?.charted !== null && !builtAt(story, kind, site),
  );

export const openWorks = (book: Pick<Campaign, 'region' | 'story'>) =>
  WORK_KINDS.flatMap((kind) => sitesForWork(book, kind).map((site) => ({ kind, site, id: workId(kind, site) })));
