// The orders of the host and of the referee. The table has checked who sent each; what it names is checked here.

import { rollOn } from '../../core/dice.ts';
import { PROSE_LIMIT, tidyProse } from '../../core/prose.ts';
import { fitsIn, tidy } from '../../core/text.ts';
import type { Refusal } from '../commands.ts';
import { TAGS } from '../content/almanac.ts';
import { applyCreationOrder, CREATION_ORDERS } from '../creations/orders.ts';
import { type Order, TEXT_LIMITS } from '../month/commands.ts';
import { callTime, endCampaign, setDeadline } from '../month/deadline.ts';
import { noticeAt, post } from '../month/notice-board.ts';
import { nextMonth } from '../month/open-month.ts';
import { hasPassed } from '../month/period.ts';
import type { Move } from '../move.ts';
import { answerPlan } from '../own-plan/orders.ts';
import { stage } from '../staging/orders.ts';
import { setRight } from './corrections.ts';
import { passJudgement } from './designs.ts';
import { applyGrant } from './grants.ts';
import { writeHome } from './letters-home.ts';
import { postNews } from './news.ts';

export const REFEREE_ORDERS = [
  'postNews',
  'postCall',
  'grant',
  'judge',
  'rulePlan',
  'narratePlan',
  'returnPlan',
  'send',
  'leave',
  'putOnMap',
  'postQuest',
  'takeBack',
  'setRight',
  'writeHome',
  ...CREATION_ORDERS,
] as const satisfies Order['type'][];

const misfit = (field: string, text: string, max: number): Refusal | null =>
  tidy(text) !== '' && fitsIn(text, max) ? null : { code: 'outOfRange', field };

function postCall(move: Move, { place, title, text, tag }: Order & { type: 'postCall' }): Refusal | null {
  const { region, calls, rulings, lore } = move.before;
  if (!Object.hasOwn(region.settlements, place) || !TAGS.includes(tag)) return { code: 'noSuchThing' };
  if (Object.keys(calls).length >= rulings.mostCalls) return { code: 'boardFull' };
  const name = rollOn(move.table, lore.names.folk);
  const bill = { title: tidy(title), text: tidy(text), scene: null, tags: [tag] };
  post(move, { ...noticeAt(move, place), kind: 'homesteader', name, ...bill });
  return null;
}

export function applyOrder(move: Move, order: Order): Refusal | null {
  const { phase, closing, designs } = move.before;
  if (('month' in order || 'round' in order) && hasPassed(move.before, order)) return { code: 'periodOver' };
  switch (order.type) {
    case 'closeMonth':
      if (phase === 'crowned' || closing) return { code: 'notNow' };
      callTime(move, true);
      return null;
    case 'carryOn':
      if (phase !== 'crowned') return { code: 'notNow' };
      move.tell('all', { type: 'carriedOn' });
      nextMonth(move);
      return null;
    case 'endCampaign':
      endCampaign(move);
      return null;
    case 'setDeadline':
      return setDeadline(move, order.minutes, order.restart, order.hour);
    case 'postNews':
      return misfit('text', order.text, PROSE_LIMIT) ?? postNews(move, tidyProse(order.text));
    case 'postCall':
      return (
        misfit('title', order.title, TEXT_LIMITS.title) ??
        misfit('text', order.text, TEXT_LIMITS.text) ??
        postCall(move, order)
      );
    case 'grant':
      return fitsIn(order.reason, TEXT_LIMITS.text) ? applyGrant(move, order) : { code: 'outOfRange', field: 'reason' };
    case 'make':
    case 'unmake':
    case 'release':
      return applyCreationOrder(move, order);
    case 'rulePlan':
    case 'narratePlan':
    case 'returnPlan':
      return answerPlan(move, order);
    case 'send':
    case 'leave':
    case 'putOnMap':
    case 'postQuest':
    case 'takeBack':
      return stage(move, order);
    case 'setRight':
      return setRight(move, order);
    case 'writeHome':
      return writeHome(move, order.letter, order.text);
    case 'judge':
      if (!Object.hasOwn(designs, order.design)) return { code: 'noSuchThing' };
      passJudgement(move, order.design, order.approve);
      return null;
  }
}
