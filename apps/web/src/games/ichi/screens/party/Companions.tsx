// In the planner: who is in town to go with, at one press each.
import { type PlayerView, planKey, type SetOutCommand } from '@monster-trainer/engine/ichi';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { named } from '../../../../ui/text.ts';
import { placeName } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import './party.css';

interface CompanionsProps {
  campaign: CampaignContext;
  playerView: PlayerView;
  setOut: SetOutCommand;
}

export function Companions({ campaign, playerView: { open, own, trainer }, setOut }: CompanionsProps) {
  const { party } = own;
  const plan = planKey(setOut);
  if (party && planKey(party.plan) !== plan)
    return <p class="aside">Your party is bound for {named(party.towards)}. Setting out on this instead leaves it.</p>;
  const others = campaign.choices.flatMap(({ command }) => (command.type === 'invite' ? command.to : []));
  if (others.length === 0) {
    const alone = !party && open.seats.length > 1;
    return alone ? <p class="aside">Nobody else is in {placeName(open, trainer.place)} to go with.</p> : null;
  }
  return (
    <fieldset class="companions" aria-label="Go together">
      <div class="deeds">
        {others.map((to) => {
          const player = campaign.players[to];
          return (
            <Deed key={to} campaign={campaign} command={{ type: 'invite', to, plan }}>
              {player && <Avatar seat={player} />}
              <span>
                Invite <bdi>{nameOf(campaign, to)}</bdi>
              </span>
            </Deed>
          );
        })}
      </div>
      {!party && (
        <p class="aside">
          A party shares a Tent and food, has +{open.rulings.partyHelp} to checks, and fights side by side. It divides
          any purse.
        </p>
      )}
    </fieldset>
  );
}
