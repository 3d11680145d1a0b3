// The story's figures: how the feuds end, and what becomes of the map.
import { type Campaign, type Event, MONTHS_A_SEASON } from '@monster-trainer/engine/ichi';
import type { Finding } from '../../core/balance/report.ts';
import { percent, share, sum } from '../../core/sim/statistics.ts';

const noCounts = () => ({
  /** In the first season: chapters opened and ruins uncovered. */
  early: 0,
  stances: 0,
  closures: 0,
  racesWon: 0,
  racesLost: 0,
  answers: 0,
  /** Works that trainers paid for, and those with more than one trainer among the givers. */
  given: 0,
  shared: 0,
  works: 0,
  uses: 0,
});

export type StoryCounts = ReturnType<typeof noCounts> & { arc: string | null; ending: string | null };

export class StoryTally {
  private readonly counts = noCounts();
  private month = 1;

  hear(event: Event): void {
    const { counts } = this;
    if (event.type === 'monthBegan') this.month = event.month;
    if ((event.type === 'chapterOpened' || event.type === 'ruinUncovered') && this.month <= MONTHS_A_SEASON)
      counts.early++;
    if (event.type === 'stanceTaken') counts.stances++;
    if (event.type === 'closed') counts.closures++;
    if (event.type === 'answer') counts.answers++;
    if (event.type === 'workUsed') counts.uses++;
  }

  result({ story: { feud, races, works } }: Campaign): StoryCounts {
    const results = Object.values(races).map(({ result }) => result);
    const built = Object.values(works).filter((work) => work.built !== null);
    const trainers = built.map(({ givers }) => new Set(givers.flatMap(({ seat }) => seat ?? [])).size);
    return {
      ...this.counts,
      arc: feud?.title ?? null,
      ending: feud && !feud.chapter ? (feud.past.at(-1)?.title ?? null) : null,
      racesWon: results.filter((result) => result === 'won').length,
      racesLost: results.filter((result) => result === 'lost').length,
      works: built.length,
      given: trainers.filter((givers) => givers > 0).length,
      shared: trainers.filter((givers) => givers > 1).length,
    };
  }
}

export function storyFigures(games: StoryCounts[]) {
  const mean = (of: keyof ReturnType<typeof noCounts>) => share(sum(games.map((game) => game[of])), games.length);
  const part = (test: (game: StoryCounts) => boolean) => share(games.filter(test).length, games.length);
  const endings: Record<string, Record<string, number>> = {};
  for (const { arc, ending } of games) {
    if (arc && ending) endings[arc] = { ...endings[arc], [ending]: (endings[arc]?.[ending] ?? 0) + 1 };
  }
  return {
    begunEarly: part(({ early }) => early > 0),
    ended: part(({ ending }) => ending !== null),
    answered: part(({ answers }) => answers > 0),
    endings,
    stances: mean('stances'),
    closures: mean('closures'),
    racesWon: mean('racesWon'),
    racesLost: mean('racesLost'),
    works: mean('works'),
    given: mean('given'),
    shared: mean('shared'),
    uses: mean('uses'),
  };
}

const each = (mean: number): string => mean.toFixed(1);

export function storyFindings(figures: ReturnType<typeof storyFigures>): Finding[] {
  const { begunEarly, ended, answered, endings, closures, racesWon, racesLost, works, given, shared, uses } = figures;
  const won = share(racesWon, racesWon + racesLost);
  return [
    {
      measure: 'Campaigns whose story begins in the first season',
      target: 'all',
      measured: percent(begunEarly),
      met: begunEarly === 1,
    },
    {
      measure: 'Campaigns whose feud ends before they do',
      target: 'at least 90%',
      measured: percent(ended),
      met: ended >= 0.9,
    },
    ...Object.entries(endings)
      .sort(([one], [other]) => one.localeCompare(other))
      .map(([arc, counts]): Finding => {
        const total = sum(Object.values(counts));
        const parts = Object.entries(counts).sort(([, one], [, other]) => other - one);
        return {
          measure: `The endings of ${arc}`,
          target: 'none over 75%',
          measured: parts.map(([title, times]) => `${title} ${percent(times / total)}`).join(', '),
          met: parts.every(([, times]) => times <= 0.75 * total),
        };
      }),
    {
      measure: 'Campaigns in which somebody learns who was here before',
      target: 'at least half',
      measured: percent(answered),
      met: answered >= 0.5,
    },
    {
      measure: 'Routes closed and ruins sealed, in a campaign',
      target: 'at least 3',
      measured: each(closures),
      met: closures >= 3,
    },
    {
      measure: 'Races that trainers win',
      target: 'from 40% to 85%',
      measured: `${percent(won)} of ${each(racesWon + racesLost)} a campaign`,
      met: won >= 0.4 && won <= 0.85,
    },
    {
      measure: 'Works with a trainer among the givers, in a campaign',
      target: 'at least 3',
      measured: `${each(given)} of ${each(works)} built, ${each(shared)} by several trainers; all were used ${each(uses)} times`,
      met: given >= 3,
    },
  ];
}
