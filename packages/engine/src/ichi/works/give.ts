// Giving to a work. It is built the moment that the gifts add up to its price.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move, Rule } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { reopen } from '../story/closures.ts';
import type { Site } from '../story/sites.ts';
import { swayForDeed } from '../story/standing.ts';
import { isAtLeisure, namedAs, noteDeed } from '../story/sway.ts';
import { type Giver, openWorks, stillNeeded, type WorkKind, workId } from './works.ts';

type Book = Pick<Campaign, 'rulings' | 'story'>;

/** What an offer comes to. While the magnates are courting favour, a trainer's own matches it coin for coin. */
export function giftTo(book: Book, seat: SeatId, kind: WorkKind, site: Site, offered: number) {
  const { feud } = book.story;
  const side = feud?.chapter && feud.deeds === 'favours' ? feud.backers[seat]?.side : null;
  const patron = side && side !== 'truth' ? (feud?.magnates[side].surname ?? null) : null;
  const needed = stillNeeded(book, kind, site);
  const paid = Math.min(offered, patron ? Math.ceil(needed / 2) : needed);
  const matched = patron ? Math.min(paid, needed - paid) : 0;
  const sway = paid >= book.rulings.favourGift ? swayForDeed(book.rulings, feud, seat, 'favours') : 0;
  return { paid, matched, patron, sway, finishes: paid + matched === needed };
}

/** The route is a day shorter, in what each trainer knows of it too. */
function shorten(move: Move, route: Site): void {
  const survey = entryOf(move.edit('wilds', 'surveys'), route);
  survey.days = Math.max(1, survey.days - 1);
  for (const { knows } of move.everyTrainer()) {
    const known = knows.routes[route];
    if (known) known.days = survey.days;
  }
}

export function fund(move: Move, kind: WorkKind, site: Site, gifts: Giver[]): void {
  const works = move.edit('story', 'works');
  const work = works[workId(kind, site)] ?? { kind, site, givers: [], built: null };
  works[workId(kind, site)] = work;
  for (const gift of gifts) {
    const earlier = work.givers.find(({ seat, name }) => seat === gift.seat && name === gift.name);
    if (earlier) earlier.amount += gift.amount;
    else work.givers.push(gift);
  }
  work.givers.sort((one, other) => other.amount - one.amount);
  if (stillNeeded(move.game, kind, site) > 0) return;
  work.built = move.game.month;
  move.tell('all', { type: 'workBuilt', kind, site, givers: work.givers });
  if (kind === 'bridge') shorten(move, site);
  if (kind === 'bridge' || kind === 'railway' || kind === 'dig') reopen(move, site);
}

export const give: Rule<'give'> = {
  offer(playerView) {
    const { open, trainer } = playerView;
    const values = isAtLeisure(playerView) ? openWorks(open).map(({ id }) => id) : [];
    const [work] = values;
    if (work === undefined) return [];
    const min = open.rulings.leastGift;
    return [
      {
        command: { type: 'give', work, amount: min },
        ranges: {
          work: { kind: 'oneOf', values },
          amount: { kind: 'integer', min, max: Math.max(min, trainer.money) },
        },
        free: true,
        ...(trainer.money < min && { shut: { code: 'needsMoney', money: min } }),
      },
    ];
  },
  resolve(move, seat, { work, amount }) {
    const chosen = openWorks(move.before).find(({ id }) => id === work);
    if (!chosen) throw new Error(`There is no work ${work}`);
    const { kind, site } = chosen;
    const { paid, matched, patron, sway } = giftTo(move.before, seat, kind, site, amount);
    payMoney(move, seat, -paid, 'works');
    move.tell('all', { type: 'gave', seat, kind, site, amount: paid, matched });
    const match = patron && matched > 0 ? [{ seat: null, name: patron, amount: matched }] : [];
    fund(move, kind, site, [{ ...namedAs(move, seat), amount: paid }, ...match]);
    if (sway > 0) noteDeed(move, seat, 'favours');
  },
};
