// What makes the Gazette's front page. The pages print it, and the server posts it to a group's chat.
import { named, type SeatId } from '@monster-trainer/engine/core';
import type { Event, Faction, PublicView, SpeciesId } from '@monster-trainer/engine/ichi';
import { atSite, placeName, roundName, sideName, speciesName, workName } from './names.ts';

export const GAZETTE = 'The Ichi Plains Gazette';

/** The engraving beside the story. */
export type Cut = { species: SpeciesId } | { look: number } | { seat: SeatId } | null;

export interface Headline {
  /** The greatest of the month leads. */
  weight: number;
  text: string;
  cut: Cut;
}

/** An entry of the journal, with all that is needed to name who and what it is about. */
export interface Report {
  event: Event;
  /** The month. */
  chapter: number;
  context: {
    open: Pick<PublicView, 'region' | 'almanac' | 'story'>;
    players: Record<SeatId, { name: string }>;
    /** What trainers were called at the time. */
    names?: Record<SeatId, string>;
  };
}

const who = ({ names, players }: Report['context'], seat: SeatId): string =>
  named(names?.[seat] || (players[seat]?.name ?? 'Somebody'));

const whoever = (t: Report['context'], { seat, name }: { seat: SeatId | null; name: string }): string =>
  seat ? who(t, seat) : name;

function deedHeadline({ event, context: t, chapter }: Report): Headline | null {
  const seat = 'seat' in event ? event.seat : null;
  const name = seat ? who(t, seat) : '';
  const town = 'place' in event ? placeName(t.open, event.place) : '';
  /** The wording turns with the month, so that like news does not read alike. */
  const story = (weight: number, texts: string[], cut: Cut = seat ? { seat } : null): Headline => ({
    weight,
    text: texts[chapter % texts.length] ?? '',
    cut,
  });
  switch (event.type) {
    case 'crowned':
      return story(seat ? 100 : 85, [`${whoever(t, event)} takes the IPRIC crown`]);
    case 'lost':
      return story(90, [`${named(event.name) || name} lost to the wild`, `Plains mourn ${named(event.name) || name}`]);
    case 'qualified':
      return story(80, [`${name} is bound for IPRIC`, `League opens its doors to ${name}`]);
    case 'matchDecided':
      return event.winner.seat
        ? story(75 + 1 / event.left, [`${whoever(t, event.winner)} wins IPRIC ${roundName(event.left)}`])
        : null;
    case 'answeredBeacon': {
      const saved = event.whom ? who(t, event.whom) : event.name;
      return story(event.whom ? 72 : 45, [
        `${name} brings ${saved} home alive`,
        `${saved} saved! ${name} answers beacon`,
      ]);
    }
    case 'delved':
      return event.secret
        ? story(70, [`${named(event.name)} gives up its secret`, `${name} finds what lies under ${named(event.name)}`])
        : story(36, [`${name} plumbs ${named(event.name)}`]);
    case 'gymDecided': {
      const look = t.open.region.settlements[event.place]?.gym?.look;
      const cut = look === undefined ? null : { look };
      return event.won
        ? story(
            65,
            [`${name} takes the ${town} badge`, `${event.leader} falls to ${name}`, `${town} gym bows to ${name}`],
            cut,
          )
        : story(30, [`${event.leader} turns back ${name}`, `${town} badge stays home`], cut);
    }
    case 'stuck':
      return story(60, [`${name} stranded in the wild`, `Fears grow for ${name}`]);
    case 'rangerSought':
      return event.ranger ? story(62, [`${name} found alive`, `${event.ranger} brings ${name} in`]) : null;
    case 'charted':
      return story(55, [`${name} charts ${event.name}`, `${event.name} on the map at last`]);
    case 'rank':
      if (event.cause === 'threat')
        return story(50, [`${name} settles wild menace`, `Town sleeps sound, thanks to ${name}`]);
      return event.cause === 'homesteader' ? story(32, [`${name} lends a hand`, `A good neighbour in ${name}`]) : null;
    case 'evolving':
      return event.into ? story(48, [`${name}’s ${named(event.name)} evolves`], { species: event.into }) : null;
    case 'reunited':
      return story(47, [`${named(event.name)} is home again`]);
    case 'battleEnded': {
      if (event.kind !== 'duel' || !event.result.winner) return null;
      const [winner, loser] = event.result.winner === 'home' ? [event.home, event.away] : [event.away, event.home];
      return story(
        42,
        [`${whoever(t, winner)} bests ${whoever(t, loser)}`],
        winner.seat ? { seat: winner.seat } : null,
      );
    }
    case 'routeOpened':
      return story(40, [`${event.name} thrown open`]);
    case 'created':
      return story(28, [`${name} of ${placeName(t.open, event.home)} takes to the trail`], { species: event.starter });
    case 'befriended':
      return story(26, [`${name} wins over ${named(event.name)}`]);
    case 'callPosted':
      return event.call.kind === 'threat'
        ? story(
            22,
            [`Wild ${speciesName(t.open.almanac, event.call.species)} menaces ${placeName(t.open, event.call.place)}`],
            {
              species: event.call.species,
            },
          )
        : null;
    case 'beaconSeen':
      return story(21, [`Beacon seen near ${town}`]);
    case 'returned':
      return event.achieved && event.kind === 'travel'
        ? story(20, [`${name} rides into ${town}`, `${town} welcomes ${name}`])
        : null;
    default:
      return null;
  }
}

function portraitOf({ open }: Report['context'], side: Faction): Cut {
  const look = side === 'truth' ? undefined : open.story.feud?.magnates[side].look;
  return look === undefined ? null : { look };
}

function storyHeadline({ event, context: t }: Report): Headline | null {
  switch (event.type) {
    case 'chapterDecided':
      return {
        weight: event.ending ? 95 : 68,
        text: event.ending ? `The feud is over: ${event.title}` : event.title,
        cut: portraitOf(t, event.winner),
      };
    case 'chapterOpened':
      return event.number === 1
        ? {
            weight: 68,
            text: `${sideName(t.open, 'baron')} and ${sideName(t.open, 'tycoon')} at odds`,
            cut: portraitOf(t, 'baron'),
          }
        : null;
    case 'truthTold':
      return { weight: 92, text: `${event.title}, says ${who(t, event.seat)}`, cut: { seat: event.seat } };
    case 'raceWon':
      return {
        weight: 71,
        text: `${who(t, event.seat)} beats ${event.digger} to the bottom`,
        cut: { seat: event.seat },
      };
    case 'ruinUncovered':
      return { weight: 58, text: `Ground opens! The race is on for ${named(event.name)}`, cut: { look: event.look } };
    case 'diggersDug':
      return event.bottom
        ? { weight: 46, text: `${event.digger} empties ${placeName(t.open, event.ruin)}`, cut: { look: event.look } }
        : null;
    case 'workBuilt': {
      const seat = event.givers.find((giver) => giver.seat !== null)?.seat;
      return seat
        ? { weight: 57, text: `${workName(t, event)} opens ${atSite(t.open, event.site)}`, cut: { seat } }
        : null;
    }
    case 'sideTaken':
      return event.from && event.side !== 'truth'
        ? { weight: 44, text: `${who(t, event.seat)} turns coat`, cut: portraitOf(t, event.side) }
        : null;
    default:
      return null;
  }
}

/** The headlines of a month's public entries, the greatest first. */
export const headlinesOf = <Line extends Report>(lines: Line[]): (Headline & { line: Line })[] =>
  lines
    .flatMap((line) => {
      const headline = deedHeadline(line) ?? storyHeadline(line);
      return headline ? [{ ...headline, line }] : [];
    })
    .sort((one, other) => other.weight - one.weight);
