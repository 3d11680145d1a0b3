// The party, above the move: who is in it, what each is at, and whatever would get it moving.
import type { Member, PartyView, PlayerView } from '@monster-trainer/engine/ichi';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { named } from '../../../../ui/text.ts';
import { wordCommand } from '../../words/actions/index.ts';
import { TimeLeft } from '../Calendar.tsx';
import { type CampaignContext, nameOf } from '../context.ts';
import { optionsOf } from '../legal.ts';
import { Offer } from '../move/Offers.tsx';
import { owesDecision, type UiState } from '../ui-state.ts';
import './party.css';

interface PanelProps {
  ui: UiState;
  playerView: PlayerView;
  party: PartyView;
}

const DOINGS: Record<Member['doing'], string> = {
  ready: 'ready',
  choosing: 'choosing',
  fighting: 'in a battle',
  away: 'coming along',
  carried: 'carried',
};

function wordVote({ vote }: Member, campaign: CampaignContext): string | null {
  const leg = campaign.trainer?.expedition?.leg;
  if (!vote || !('index' in vote)) return vote && wordCommand(vote, campaign).label;
  return (leg?.at === 'meeting' && leg.meeting.prospects[vote.index]?.label) || null;
}

function Chip({
  campaign,
  seat,
  doing,
  voted,
}: {
  campaign: CampaignContext;
  seat: string;
  doing: string;
  voted?: true;
}) {
  const player = campaign.players[seat];
  return (
    <li data-voted={voted}>
      {player && <Avatar seat={player} />}
      <span>
        <b>
          <bdi>{seat === campaign.seat ? 'You' : nameOf(campaign, seat)}</bdi>
        </b>{' '}
        {doing}
      </span>
    </li>
  );
}

/** One who has no say just now can still read what the others are deciding. */
function Meanwhile({ ui, playerView: { trainer, own } }: PanelProps) {
  const leg = trainer.expedition?.leg;
  const nudges = [...optionsOf(ui.campaign.choices, 'carryHome'), ...optionsOf(ui.campaign.choices, 'leadOn')];
  return (
    <div class="offers">
      {leg?.at === 'meeting' && leg.meeting.kind !== 'rescue' && !own.battle && (
        <p class="tale" dir="auto">
          <b>{leg.meeting.title}.</b> {leg.meeting.text}
        </p>
      )}
      {nudges.map(({ command }) => (
        <Offer key={command.type} ui={ui} command={command} />
      ))}
    </div>
  );
}

/** `planning`: the planner is open, and says where the party is bound. */
export function PartyPanel({ planning, ...props }: PanelProps & { planning: boolean }) {
  const { ui, party, playerView } = props;
  const { campaign } = ui;
  const deciding = owesDecision(campaign);
  // While choosing, a player needs the room, and the stage shows those who only follow.
  const brief = party.out ? deciding : planning;
  const members = party.members.filter(({ seat, doing }) => !brief || (seat !== playerView.seat && doing !== 'away'));
  if (members.length + party.invited.length === 0) return null;
  return (
    <section class="party-panel" aria-label="Your party">
      {!party.out && !planning && <h2>Your party, bound for {named(party.towards)}</h2>}
      <ul>
        {members.map((member) => {
          const vote = wordVote(member, campaign);
          const doing = vote ? `picked “${named(vote)}”` : party.out ? DOINGS[member.doing] : '';
          return <Chip key={member.seat} {...{ campaign, doing }} seat={member.seat} voted={vote ? true : undefined} />;
        })}
        {party.invited.map((seat) => (
          <Chip key={seat} campaign={campaign} seat={seat} doing="invited" />
        ))}
        {party.due !== null && (
          <li class="party-clock">
            <TimeLeft campaign={campaign} until={party.due} of="The party goes on" />
          </li>
        )}
      </ul>
      {party.out && !deciding && <Meanwhile {...props} />}
    </section>
  );
}
