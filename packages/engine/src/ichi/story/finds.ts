// What comes to each trainer only once: the secret in a new ruin or behind a dig, and the legacy.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign, Place, Trainer } from '../campaign.ts';
import type { Move } from '../move.ts';

type Book = Pick<Campaign, 'story' | 'script'>;

/** A seat's next character starts afresh. */
function hadBy({ script }: Book, { seat, id = '' }: Trainer): string[] {
  const had = script?.had[seat];
  return had?.trainer === id ? had.things : [];
}

/** False if the trainer has had it already. */
export function claim(move: Move, seat: SeatId, thing: string): boolean {
  const trainer = move.game.trainers[seat];
  if (!trainer || !move.game.script) return false;
  const things = hadBy(move.game, trainer);
  if (things.includes(thing)) return false;
  move.edit('script', 'had')[seat] = { trainer: trainer.id ?? '', things: [...things, thing] };
  return true;
}

/** Each is one of the region's own secrets, whichever the trainer lacks. Archaeologists who win cart theirs away. */
export function findsFor(game: Book, trainer: Trainer): { ruin: Place; thing: string }[] {
  if (trainer.knows.answer) return [];
  const { races, works } = game.story;
  const had = hadBy(game, trainer);
  return [
    ...Object.entries(races).flatMap(([ruin, { result }]) =>
      result === 'lost' ? [] : { ruin: Number(ruin), thing: `race:${ruin}` },
    ),
    ...Object.entries(works).flatMap(([thing, { kind, site, built }]) =>
      kind === 'dig' && built !== null ? { ruin: Number(site), thing } : [],
    ),
  ].filter(({ thing }) => !had.includes(thing));
}
