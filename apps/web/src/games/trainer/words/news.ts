// The notices that the stage shows to the whole table.
import { named } from '../../../ui/text.ts';
import type { NewsEvent } from '../stage/news.ts';
import type { LogContext } from './actions/action.ts';
import { wordEvent } from './events.ts';
import { placeName } from './places.ts';
import { legWords, STAGE_WORDS } from './stage.ts';

type Teller = Pick<LogContext, 'map' | 'nameOf'>;

export function newsWords(event: NewsEvent, { map, nameOf }: Teller): [headline: string, detail: string] {
  switch (event.type) {
    case 'legendAppeared':
      return [
        'A legendary appears!',
        `${named(event.name)} is in ${placeName(map, event.place)}. Only one can have it.`,
      ];
    case 'joinedTeam':
      return ['The legendary is caught!', `${named(event.name)} joins ${nameOf(event.seat)}’s team.`];
    case 'traded':
      return ['A trade!', wordEvent(event, { map, nameOf }) ?? ''];
    case 'legBegan':
      return ['Title match!', `${nameOf(event.seat)} faces ${event.rival}. ${STAGE_WORDS.leg(event.leg, event.legs)}.`];
    case 'legEnded':
      return ['Title match', legWords(event, nameOf(event.seat))];
  }
}
