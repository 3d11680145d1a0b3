// A reply to a caller, the rival or a legamon. Its promises are read from the effects that will be paid.
import {
  checkFor,
  crowdedOut,
  legamonIn,
  type Need,
  type PlayerView,
  replyCheck,
  stagesBetween,
  type TownEffect,
  type VisitView,
  wareName,
} from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { playerViewOf } from '../../screens/context.ts';
import { PERKS, wordFriendship } from '../bond.ts';
import { TAG_NAMES, wordMoney, wordThings } from '../terms.ts';
import type { Actions } from './action.ts';
import { MOOT } from './prospect.ts';

/** A short tag, a longer note, or both. */
interface Promised {
  tag?: string;
  note?: string;
  harm?: boolean;
}

function promiseOf({ open, trainer }: PlayerView, { company }: VisitView, effect: TownEffect): Promised {
  const { id = '', name = '', bond = 0 } = legamonIn(trainer, company) ?? {};
  switch (effect.is) {
    case 'friend': {
      const { friend, teaches } = (company.is === 'character' && trainer.knows.characters[company.id]) || {};
      if (friend) return { note: MOOT.friend };
      return { tag: wordFriendship(teaches) };
    }
    case 'bond': {
      const [stage] = stagesBetween(bond, bond + 1);
      const whose = company.is === 'legamon' ? '' : ` for ${named(name)}`;
      return { tag: `+1 Bond${whose}${stage ? `: ${PERKS[stage.perk].name}` : ''}` };
    }
    case 'rumour':
      return { tag: 'a rumour' };
    case 'manual':
      return { tag: 'a Manual' };
    case 'money':
      return { tag: wordMoney(Math.abs(effect.amount)), harm: effect.amount < 0 };
    case 'item':
      return { tag: wordThings(open.almanac, effect.item, effect.count) };
    case 'folk': {
      const { deed } = effect;
      if (deed.is === 'trick') {
        const forgot = crowdedOut(open.rulings, trainer.folk.tricks[id] ?? [], deed);
        const covered = checkFor(open.almanac, trainer, deed.tag).bonuses.find(({ why }) => why === 'move');
        const notes = [
          covered && `Your team has a move for ${TAG_NAMES[deed.tag]} already`,
          forgot && `It forgets ${forgot.name} (${TAG_NAMES[forgot.tag]})`,
        ];
        return {
          tag: `a trick: a move for ${TAG_NAMES[deed.tag]} checks`,
          note: notes.filter(Boolean).join('. ') || undefined,
        };
      }
      if (deed.is !== 'match') return {};
      return deed.odds
        ? { tag: 'a Manual too, if you win', note: `Each of theirs has +${open.rulings.oddsDice} die in every pool` }
        : { tag: 'XP, and the purse if you win', note: 'Takes no action. Your team is healed before and after' };
    }
  }
}

function wordNeed(need: Need): string {
  if (need.is === 'money') return `Costs ${wordMoney(need.amount)}`;
  if (need.is === 'type') return `With your ${need.type} legamon`;
  return need.is === 'item' ? `${need.spend ? 'Uses up' : 'With your'} ${wareName(need)}` : `Needs ${need.says}`;
}

export const FOLK_ACTIONS = {
  reply: {
    button({ visit: id, index }, campaign) {
      const playerView = playerViewOf(campaign);
      const visit = playerView?.trainer.folk.visits[id];
      const reply = visit?.replies[index];
      if (!playerView || !visit || !reply) return { label: 'Go on' };
      const promised = (effects: TownEffect[]) => effects.map((effect) => promiseOf(playerView, visit, effect));
      const [success, failure] = [promised(reply.success), promised(reply.failure)];
      const tags = (list: Promised[], harm: boolean) =>
        list.flatMap((each) => (!!each.harm === harm && each.tag) || []);
      return {
        label: reply.label,
        check: replyCheck(playerView.open.almanac, playerView.trainer, reply),
        notes: [
          ...(reply.needs ? [wordNeed(reply.needs)] : []),
          ...success.flatMap(({ note }) => note ?? []),
          ...tags(success, true).map((cost) => `Costs ${cost}`),
          ...tags(failure, false).map((gain) => `If it fails: ${gain}`),
        ],
        gains: tags(success, false),
        risks: tags(failure, true),
      };
    },
    hint: 'It takes no action, and friends, tricks and Bond all last.',
    press: 'costly',
  },
} satisfies Partial<Actions>;
