// Any command outside battle, as a button: what it is called, and what to expect of it.
import {
  bundleOf,
  buyBackOf,
  type Command,
  evolveChance,
  manualMove,
  planFor,
  priceOf,
  RANK,
  type SetOutCommand,
  type Subject,
  xpToLevel,
} from '@monster-trainer/engine/ichi';
import { Icon } from '../../../../ui/Icon.tsx';
import { named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import {
  moveName,
  placeName,
  routeName,
  STAT_NAMES,
  speciesName,
  thingAbout,
  thingName,
  wordMoney,
  wordThings,
} from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { wordProposal } from '../town/Proposals.tsx';
import { playerViewOf } from '../ui-state.ts';
import { ACTIONS } from './actions.tsx';
import { callOf, wordOuting, wordSpan } from './outings.ts';
import { wordTrailCommand } from './trail-offers.tsx';
import type { Wording } from './wording.ts';

function prizesOf(outing: SetOutCommand, campaign: CampaignContext): string[] {
  const { open } = campaign;
  if (outing.type === 'rescue') return [`${RANK.beacon} Rank`];
  if (outing.type === 'answerCall') {
    return [`${callOf(campaign, outing.call)?.kind === 'threat' ? RANK.threat : RANK.homesteader} Rank`];
  }
  if (outing.type === 'visitRuin') {
    const calls = Object.values({ ...open.calls, ...campaign.own?.calls });
    const paid = calls.flatMap((call) =>
      call.kind === 'commission' && call.ruin === outing.ruin && !call.answered.includes(campaign.seat ?? '')
        ? call.pay
        : [],
    );
    return [...new Set(paid)].map((pay) => `${wordMoney(pay)} commission`);
  }
  const charted = outing.type === 'travel' ? open.region.routes[outing.route]?.charted : 0;
  return charted === null || charted === open.month ? [`${RANK.charting} Rank for charting`] : [];
}

function wordDeparture(outing: SetOutCommand, campaign: CampaignContext): Wording {
  const playerView = playerViewOf(campaign);
  const days = playerView && wordSpan(planFor(playerView, outing).days, outing.type === 'visitRuin' ? 'depth' : 'day');
  const way = outing.type === 'travel' ? `${routeName(campaign.open, outing.route)}, ` : '';
  return {
    label: wordOuting(outing, campaign),
    picture:
      outing.type === 'track' ? (
        <LegamonPicture almanac={campaign.open.almanac} species={outing.species} class="likeness" />
      ) : (
        ACTIONS[outing.type].picture()
      ),
    notes: days ? [way + days] : [],
    gains: prizesOf(outing, campaign),
  };
}

export function wordSubject({ open }: CampaignContext, subject: Subject): string {
  if (subject.about === 'place') return placeName(open, subject.id);
  return subject.about === 'route' ? routeName(open, subject.id) : speciesName(open.almanac, subject.id);
}

function wordForLegamon(command: Command & { legamon: string }, campaign: CampaignContext): Wording {
  const { open, trainer } = campaign;
  const { almanac } = open;
  const legamon = [...(trainer?.team ?? []), ...(trainer?.boarded ?? [])].find(({ id }) => id === command.legamon);
  if (!legamon) return { label: 'Go on' };
  const name = named(legamon.name);
  const picture = <LegamonPicture almanac={almanac} species={legamon.species} class="likeness" />;
  const say = (label: string, ...notes: string[]): Wording => ({ label, picture, notes });
  switch (command.type) {
    case 'train':
      return say(
        `Train ${name}`,
        `+${open.rulings.trainingXp} XP. It has ${legamon.xp} of ${xpToLevel(legamon.level)}`,
      );
    case 'qualityTime':
      return say(`Quality time with ${name}`, `Bond ${legamon.bond} becomes ${legamon.bond + 1}`);
    case 'study':
      return say(`Teach ${name} ${moveName(almanac, manualMove(command.manual) ?? '')}`, 'A minor action');
    case 'levelUp': {
      const levelling = say(`Level up ${name}`, `+1 ${STAT_NAMES[command.stat]}, +1 Bond`);
      return command.evolve ? { ...levelling, chance: { is: evolveChance(legamon), of: 'to evolve' } } : levelling;
    }
    case 'useItem':
      return say(`Use ${thingName(almanac, command.item)} on ${name}`, thingAbout(almanac, command.item));
    case 'hold':
      return say(command.item ? `Let ${name} hold ${thingName(almanac, command.item)}` : `Put ${name}’s item away`);
    case 'lead':
      return say(`Make ${name} the lead`);
    case 'nickname':
      return say(`Call ${name} ${named(command.name)}`);
    case 'board':
      return say(`Board ${name}`);
    case 'collect':
      return say(`Take ${name} along`);
    default:
      return say(`Send out ${name}`);
  }
}

function wordUnspent({ open, trainer }: CampaignContext): string[] {
  const unspent = (['major', 'minor'] as const).filter((kind) => !trainer?.took[kind]);
  if (unspent.length === 2)
    return [open.options.oneAction ? 'Your action is unspent' : 'Both your actions are unspent'];
  return open.options.oneAction ? [] : unspent.map((kind) => `Your ${kind} action is unspent`);
}

export function wordCommand(command: Command, campaign: CampaignContext): Wording {
  const { open, trainer, own } = campaign;
  const { almanac } = open;
  if ('legamon' in command) return wordForLegamon(command, campaign);
  switch (command.type) {
    case 'travel':
    case 'visitRuin':
    case 'track':
    case 'rescue':
    case 'answerCall':
      return wordDeparture(command, campaign);
    case 'pressOn':
    case 'turnBack':
    case 'approach':
    case 'killWeeds':
    case 'engage':
    case 'passBy':
    case 'camp':
    case 'blowHorn':
    case 'useRepel':
      return wordTrailCommand(command, playerViewOf(campaign));
    case 'create':
      return { label: `Begin with ${speciesName(almanac, command.starter)} in ${placeName(open, command.home)}` };
    case 'challengeGym': {
      const leader = open.region.settlements[trainer?.place ?? -1]?.gym?.leader ?? 'the gym';
      return {
        label: `Challenge ${leader}`,
        picture: <Glyph name="gymBadge" />,
        gains: [`${RANK.badge} Rank`, 'a badge'],
      };
    }
    case 'job':
      return { label: 'Work a part-time job', picture: <Glyph name="job" />, notes: [ACTIONS.job.about] };
    case 'gossip':
      return { label: 'Listen to gossip', picture: <Glyph name="gossip" />, notes: [ACTIONS.gossip.about] };
    case 'research':
      return { label: `Research ${wordSubject(campaign, command)}`, picture: <Glyph name="research" /> };
    case 'endMonth':
      return { label: 'End my month', picture: <Glyph name="monthEnd" />, notes: wordUnspent(campaign) };
    case 'buy':
    case 'sell': {
      const { type, thing, count } = command;
      const price = (type === 'sell' ? buyBackOf : priceOf)(open.rulings, thing) * count;
      const things = wordThings(almanac, thing, count * bundleOf(thing));
      const label = `${type === 'sell' ? 'Sell' : 'Buy'} ${things} for ${wordMoney(price)}`;
      return { label, picture: <ThingIcon thing={thing} />, notes: [thingAbout(almanac, thing)] };
    }
    case 'store':
    case 'fetch': {
      const label = `${command.type === 'store' ? 'Store' : 'Fetch'} ${wordThings(almanac, command.thing, command.count)}`;
      return { label, picture: <ThingIcon thing={command.thing} /> };
    }
    case 'clinic':
      return { label: 'Visit the clinic', picture: <Glyph name="clinic" />, notes: ['A full rest, free'] };
    case 'proposeTrade':
      return { label: `Offer ${named(nameOf(campaign, command.to))} a trade`, picture: <Glyph name="trade" /> };
    case 'proposeDuel':
      return { label: `Challenge ${named(nameOf(campaign, command.to))}`, picture: <Icon name="duel" /> };
    case 'accept':
    case 'decline': {
      const proposal = own?.proposals[command.proposal];
      const label = `${command.type === 'accept' ? 'Accept' : 'Decline'} the ${proposal?.kind ?? 'offer'}`;
      return { label, picture: <Glyph name="trade" />, notes: proposal ? [wordProposal(campaign, proposal)] : [] };
    }
    case 'design':
      return { label: `Submit ${named(command.name)}`, picture: <Glyph name="drafting" /> };
    case 'judge': {
      const name = named(own?.designs[command.design]?.name ?? 'the design');
      return { label: `${command.approve ? 'Approve' : 'Reject'} ${name}`, picture: <Glyph name="gavel" /> };
    }
    case 'sendBeacon':
      return {
        label: 'Send a distress beacon',
        picture: <Glyph name="distress" />,
        notes: ['Another trainer or a ranger may come'],
      };
    case 'giveUp':
      return {
        label: 'Give up',
        picture: <Icon name="exit" />,
        notes: ['This character is lost, and you make a new one'],
      };
    case 'autoBattle':
      return { label: command.on ? 'Auto-battle' : 'Take back the fight', picture: <Icon name="bot" /> };
    // The battle's own buttons word these in full.
    case 'strike':
    case 'useMove':
    case 'breather':
    case 'throwBlock':
    case 'befriend':
    case 'run':
    case 'wait':
    case 'forfeit':
      return { label: 'Battle on', picture: <Icon name="duel" /> };
  }
}
