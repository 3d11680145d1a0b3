// The referee's news, of which the board keeps the latest.
import type { News } from '../campaign.ts';
import type { Move } from '../move.ts';

/** Those with no number are in order, and older than any that has one. */
export const newestFirst = (news: News[]): News[] =>
  news.toReversed().sort((one, other) => (other.number ?? 0) - (one.number ?? 0));

/** A post takes the oldest one's place in the list. Moving the rest up would store and send them all again. */
export function postNews(move: Move, text: string): null {
  const { news, month, rulings } = move.before;
  const byAge = newestFirst(news);
  const oldest = byAge[rulings.newsKept - 1];
  const post = { month, text, number: (byAge[0]?.number ?? 0) + 1 };
  move.game.news = oldest ? news.with(news.indexOf(oldest), post) : [...news, post];
  move.tell('all', { type: 'news', text });
  return null;
}
