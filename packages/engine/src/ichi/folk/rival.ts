// The rival's meetings: what they have to say, the match, and the score.
import type { Roller } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { QUALIFYING_RANK, type Trainer } from '../campaign.ts';
import { type Almanac, entryOf, STATS } from '../content/almanac.ts';
import { DEEDS, type Deed, type Parting, type Temperament } from '../content/folk/types.ts';
import type { Approach, Effect } from '../content/lore.ts';
import { fill } from '../expedition/blanks.ts';
import { fullRest, type Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hatch } from '../team/hatch.ts';
import type { FolkDeed, Rival } from './folk.ts';
import { rivalLineUp } from './rival-team.ts';
import { openVisit } from './visit.ts';

export function rivalOf(move: Move, seat: SeatId): Rival {
  const { rival } = move.trainer(seat).folk;
  if (!rival) throw new Error(`${seat} has no rival`);
  return rival;
}

export const temperamentOf = ({ before }: Move, { temperament }: Rival): Temperament =>
  entryOf(before.lore.folk.temperaments, temperament);

/** The line for the `count`th time, from 1. */
function inTurn<Line>(lines: Line[], count: number): Line {
  const line = lines[(count - 1) % lines.length];
  if (line === undefined) throw new Error(`There is no line ${count}`);
  return line;
}

function mostEvolved(almanac: Almanac, { team }: Trainer) {
  const kinds = team.map(({ species }) => entryOf(almanac.species, species));
  return kinds.reduce((most, kind) => (kind.stage > most.stage ? kind : most));
}

export const deedsOf = (almanac: Almanac, trainer: Trainer): Record<Deed, number> => ({
  qualified: Number(trainer.rank >= QUALIFYING_RANK),
  badge: trainer.badges.length,
  rescued: trainer.beaconsSent - Number(Boolean(trainer.plight?.beacon)),
  secret: Object.keys(trainer.knows.secrets).length,
  evolved: mostEvolved(almanac, trainer).stage - 1,
});

/** Their word on the biggest thing that the trainer has done since they last met, if anything. */
function catchUp(move: Move, trainer: Trainer, rival: Rival): string[] {
  const { almanac, region } = move.before;
  const done = deedsOf(almanac, trainer);
  const news = DEEDS.find((deed) => done[deed] > rival.heard[deed]);
  for (const deed of DEEDS) rival.heard[deed] = Math.max(rival.heard[deed], done[deed]);
  if (!news) return [];
  const place = entryOf(region.settlements, trainer.badges.at(-1) ?? trainer.home).name;
  const line = inTurn(temperamentOf(move, rival).heard[news], done[news]);
  return [fill(line, { place, yours: mostEvolved(almanac, trainer).name })];
}

const doing = (label: string, text: string, deed: FolkDeed, ...effects: Effect[]): Approach => ({
  label,
  success: { text, effects: [{ is: 'folk', deed, says: '' }, ...effects] },
});

export function rivalCalls(move: Move, seat: SeatId): void {
  const trainer = move.trainer(seat);
  const { rival, visits } = trainer.folk;
  if (!rival || 'rival' in visits) return;
  const { meetings, recalls, partings } = temperamentOf(move, rival);
  const { name, look, last, score } = rival;
  rival.meetings++;
  const { title, text } = inTurn(meetings, rival.meetings);
  const said = [...(last ? [inTurn(recalls[last], score[last])] : []), ...catchUp(move, trainer, rival)];
  openVisit(move, seat, { is: 'rival', name, look }, said.length > 0 ? `“${said.join(' ')}”` : '', {
    title,
    text: `“${text}”`,
    approaches: [
      doing('Battle', '', { is: 'match', odds: false }),
      doing('Battle, and give them odds', '', { is: 'match', odds: true }),
      doing('Swap news instead', `“${inTurn(partings.ducked, score.ducked + 1)}”`, { is: 'duck' }, { is: 'rumour' }),
    ],
  });
}

/** The rival's team, brought up to date. They have raised it themselves, so its Bond is its level. */
export function fieldRival(move: Move, seat: SeatId, roller: Roller, extraDice = 0): Legamon[] {
  const rival = rivalOf(move, seat);
  const lineUp = rivalLineUp(move.before, move.trainer(seat), rival);
  rival.roster.splice(0, lineUp.length, ...lineUp);
  return lineUp.map(({ species, level }) => {
    const legamon = { ...hatch(move, species, level, roller), bond: level };
    for (const stat of STATS) legamon.stats[stat] += extraDice;
    fullRest(legamon);
    return legamon;
  });
}

export function part(rival: Rival, parting: Parting): void {
  rival.score[parting]++;
  rival.last = parting;
}

export function keepScore(move: Move, seat: SeatId, parting: 'won' | 'lost', where: 'town' | 'league'): void {
  const rival = rivalOf(move, seat);
  part(rival, parting);
  const { name, score } = rival;
  const { partings, league } = temperamentOf(move, rival);
  const line = where === 'league' ? league[parting] : inTurn(partings[parting], score[parting]);
  move.tell('all', { type: 'rivalFought', seat, name, parting, won: score.won, lost: score.lost });
  move.tell(where === 'league' ? 'all' : [seat], { type: 'rivalSpoke', seat, name, line });
}
