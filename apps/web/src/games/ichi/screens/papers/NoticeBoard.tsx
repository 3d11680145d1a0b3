// The notice board: beacons, calls for help, commissions and the referee's news, each a bill nailed to the planks.

import { type Beacon, type Call, type CommandOf, newestFirst, RANK } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/prose/Prose.tsx';
import { count, listOf, named } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { TypeTag } from '../../art/TypeTag.tsx';
import { quoted, stopped } from '../../words/events/voice.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { monthName, placeName, speciesName, TAG_NAMES, wordMoney, wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { isOffered, refusalOf } from '../legal.ts';
import { BillPaper } from './BillPaper.tsx';
import { Blank } from './parts.tsx';

type Answer = CommandOf<'rescue' | 'answerCall' | 'visitRuin'>;

interface BoardProps {
  campaign: CampaignContext;
  onAnswer(command: Answer): void;
}

/** The engine decides whether. Where it gives no reason but "not now", this finds a better one. */
function whyNot({ choices, open, trainer, own }: CampaignContext, answer: Answer, from: number | null): string | null {
  const refusal = refusalOf(choices, answer);
  if (!refusal) return null;
  if (!trainer) return 'Make your trainer first.';
  if (refusal.code === 'notFromHere' && from !== null) return `Set out from ${placeName(open, from)}.`;
  if (isOffered(choices, answer) && refusal.code !== 'notNow') return wordRefusal(refusal, open.almanac);
  if (trainer.plight) return 'You are Stuck and Helpless.';
  if (trainer.expedition || own?.battle) return 'Finish what you are at first.';
  if (open.phase !== 'month') return 'Not until the months begin again.';
  if (trainer.done || trainer.took.major || (open.options.oneAction && trainer.took.minor))
    return 'You have no major action left this month.';
  return from === null || from === trainer.place ? 'Not just now.' : `Set out from ${placeName(open, from)}.`;
}

interface BillProps extends BoardProps {
  kind: Call['kind'] | 'beacon';
  banner: string;
  title: string;
  picture: ComponentChildren;
  reward: string;
  until: number;
  answer: Answer;
  /** The settlement that it is answered from, if not just any. */
  from: number | null;
  /** What stands in place of the button, once there is nothing to do. */
  stamp?: string | false;
  children: ComponentChildren;
}

function Bill({ campaign, onAnswer, kind, banner, title, picture, reward, until, answer, from, ...rest }: BillProps) {
  const reason = whyNot(campaign, answer, from);
  return (
    <BillPaper {...{ kind, banner, title, picture }}>
      {rest.children}
      <p class="bill-reward">{reward}</p>
      <p class="aside">{until <= campaign.open.month ? 'This month only' : `Until the end of ${monthName(until)}`}</p>
      {rest.stamp ? (
        <p class="bill-stamp">{rest.stamp}</p>
      ) : (
        campaign.own &&
        (reason ? (
          <p class="bill-shut">{reason}</p>
        ) : (
          <Button look="main" label={`Answer: ${title}`} disabled={campaign.sending} onClick={() => onAnswer(answer)}>
            Answer
          </Button>
        ))
      )}
    </BillPaper>
  );
}

function BeaconBill({ id, beacon, ...board }: BoardProps & { id: string; beacon: Beacon }) {
  const { campaign } = board;
  return (
    <Bill
      {...board}
      kind="beacon"
      banner="Distress"
      title={beacon.seat ? nameOf(campaign, beacon.seat) : beacon.name}
      picture={<Glyph name="paper:beacon" />}
      reward={`${RANK.beacon} Rank`}
      until={beacon.until}
      answer={{ type: 'rescue', beacon: id }}
      from={null}
      stamp={beacon.seat !== null && beacon.seat === campaign.seat && 'Your beacon'}
    >
      <p>Stuck and Helpless near {placeName(campaign.open, beacon.place)}.</p>
    </Bill>
  );
}

function CallBill({ id, call, ...board }: BoardProps & { id: string; call: Call }) {
  const { open, seat } = board.campaign;
  const town = placeName(open, call.place);
  const bill = {
    ...board,
    kind: call.kind,
    until: call.until,
    answer: { type: 'answerCall', call: id } as const,
    from: null,
    stamp: seat !== null && call.answered.includes(seat) && 'Answered',
  };
  const heard = call.only && <span class="tag gold">Heard by gossip</span>;
  switch (call.kind) {
    case 'homesteader':
      return (
        <Bill
          {...bill}
          banner="Help wanted"
          title={call.title}
          picture={<Icon name="ranch" />}
          reward={`${RANK.homesteader} Rank, and thanks`}
        >
          <p dir="auto">{call.text}</p>
          <p class="aside">
            {call.name}, {town} · {call.tags.map((tag) => TAG_NAMES[tag]).join(' or ')}
          </p>
          {heard}
        </Bill>
      );
    case 'quest': {
      const names = (seats: string[]) => listOf(seats.map((each) => named(nameOf(board.campaign, each))));
      return (
        <Bill
          {...bill}
          banner="Quest"
          title={call.title}
          picture={<Face look={call.look} picture={call.picture} />}
          reward={call.single ? 'For one party only' : 'Open to all'}
          stamp={call.finished ? 'Finished' : bill.stamp}
        >
          <p dir="auto">{call.text}</p>
          <p class="aside">
            {[`${named(call.name)}, ${town}`, call.tags.map((tag) => TAG_NAMES[tag]).join(' or ')]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {call.finished && <p>{`${names(call.finished.party)}: ${stopped(call.finished.ending)}`}</p>}
          {call.out.length > 0 && <span class="tag">Out on it: {names(call.out)}</span>}
          {call.only && <span class="tag gold">For {names([call.only])} alone</span>}
        </Bill>
      );
    }
    case 'threat':
      return (
        <Bill
          {...bill}
          banner="Wanted"
          title={speciesName(open.almanac, call.species)}
          picture={<LegamonPicture almanac={open.almanac} species={call.species} />}
          reward={`${RANK.threat} Rank`}
        >
          <p class="row">
            {open.almanac.species[call.species]?.types.map((type) => (
              <TypeTag key={type} type={type} />
            ))}
          </p>
          <p>{call.text ? `${stopped(call.title)} ${call.text}` : `For troubling the good people of ${town}.`}</p>
          <p class="aside">
            {[
              `${count(open.rulings.threatLevels, 'level')} above your best`,
              ...call.tags.map((tag) => TAG_NAMES[tag]),
            ].join(' · ')}
          </p>
          {heard}
        </Bill>
      );
    case 'commission':
      return (
        <Bill
          {...bill}
          banner="Reward"
          title={placeName(open, call.ruin)}
          picture={<Face look={call.look} />}
          reward={wordMoney(call.pay)}
          answer={{ type: 'visitRuin', ruin: call.ruin }}
          from={open.region.ruins[call.ruin]?.base ?? call.place}
        >
          <p>{quoted(call.text)}</p>
          <p class="aside">{call.patron} pays whoever comes back from the bottom.</p>
          {heard}
        </Bill>
      );
  }
}

/** The order in which they hang, before any that have been answered. */
const KINDS: Call['kind'][] = ['quest', 'threat', 'commission', 'homesteader'];

export function NoticeBoard(board: BoardProps) {
  const { open, own, referee, seat } = board.campaign;
  const order = ({ kind, answered }: Call) => (seat && answered.includes(seat) ? KINDS.length : KINDS.indexOf(kind));
  const calls = Object.entries({ ...open.calls, ...own?.calls, ...referee?.calls }).sort(
    ([, one], [, other]) => order(one) - order(other),
  );
  const beacons = Object.entries(open.beacons);
  if (calls.length + beacons.length + open.news.length === 0)
    return <Blank>Nothing but old nails. New notices go up as each month begins.</Blank>;
  return (
    <ul class="planks" aria-label="Notices">
      {beacons.map(([id, beacon]) => (
        <BeaconBill key={id} {...board} id={id} beacon={beacon} />
      ))}
      {calls.map(([id, call]) => (
        <CallBill key={id} {...board} id={id} call={call} />
      ))}
      {newestFirst(open.news).map(({ month, text }, index) => (
        <li key={index} class="bill bill-news">
          <h3>
            <span class="bill-banner">News</span> {wordMonth(month)}
          </h3>
          <Prose text={text} />
          <p class="aside">By order of the referee</p>
        </li>
      ))}
    </ul>
  );
}
