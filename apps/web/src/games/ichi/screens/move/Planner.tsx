// Before an expedition: what is known of it, what is missing for it, and the way to put that right.

import {
  type Command,
  ITEMS,
  type PlayerView,
  planFor,
  planKey,
  type SetOutCommand,
  type Warning,
} from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import { useCoach } from '../../../../table/coach/coach.ts';
import { ShutList } from '../../../../table/play/offers.tsx';
import { count, listOf } from '../../../../ui/text.ts';
import { wordCommand } from '../../words/actions/index.ts';
import { thingName, wordMoney } from '../../words/terms.ts';
import { Companions } from '../party/Companions.tsx';
import { withPartyGear } from '../party/gear.ts';
import { type UiState, whyNot } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Facts, Kit, Outlook } from './Outlook.tsx';
import { RoutineForm } from './RoutineForm.tsx';
import { Skills } from './Skills.tsx';
import { suppliesFor } from './supplies.ts';

const DAILY: Warning[] = ['food', 'fire', 'hurt'];
const WANTS = { money: 'Too little money.', room: 'No room in the pack. Store or sell something.' };

export function Planner({ ui, playerView, setOut }: { ui: UiState; playerView: PlayerView; setOut: SetOutCommand }) {
  const { campaign } = ui;
  const coach = useCoach();
  const { party } = playerView.own;
  const together = !!party && party.members.length > 1 && planKey(party.plan) === planKey(setOut);
  const go: Command = together ? { type: 'setOutTogether' } : setOut;
  const how = together ? ' together' : party ? ' alone' : '';
  const plan = planFor(together ? withPartyGear(playerView) : playerView, setOut);
  const supplies = suppliesFor(plan, playerView.trainer);
  const commands = supplies.commands.filter((command) => !whyNot(campaign, command));
  const names = [
    ...new Set(
      commands.map((command) =>
        'thing' in command ? thingName(playerView.open.almanac, command.thing) : 'the clinic',
      ),
    ),
  ];
  const lacking = supplies.lacking.map(({ thing, want }) => ({ label: ITEMS[thing].name, reason: WANTS[want] }));
  const shut = whyNot(campaign, go);
  const waiting = campaign.sending;
  const bill = `${listOf(names)}: ${supplies.cost > 0 ? `${wordMoney(supplies.cost)} of your ${wordMoney(playerView.trainer.money)}` : 'free'}`;
  const stockUp = async () => (await Promise.all(commands.map(campaign.play))).every(Boolean);
  // Setting out must quote the decision that follows the purchases, so it waits for the render that has them.
  const [stocked, setStocked] = useState(false);
  useEffect(() => {
    if (!stocked || waiting) return;
    setStocked(false);
    void campaign.play(go);
  }, [stocked, waiting]);
  // Nobody weighs up a few days' food, so it is bought on the way out. A Tent or a Rope is a decision.
  const topUp =
    commands.length > 0 && !shut && lacking.length === 0 && plan.warnings.every((warning) => DAILY.includes(warning));
  // The coach's choice is always the first button.
  const goldSetsOut = coach && (topUp || commands.length === 0);
  const skills = <Skills ui={ui} playerView={playerView} skills={plan.skills} />;
  const companions = <Companions campaign={campaign} playerView={playerView} setOut={setOut} />;
  const { gains } = wordCommand(setOut, campaign);
  return (
    <>
      <Facts playerView={playerView} setOut={setOut} plan={plan} />
      {!coach && companions}
      {!topUp && <Kit plan={plan} />}
      {commands.length > 0 && !topUp && (
        <OfferButton
          wording={{
            label: supplies.cost > 0 ? 'Buy what is missing' : 'Get ready',
            picture: { glyph: 'pack' },
            notes: [bill],
          }}
          suggested={coach}
          waiting={waiting}
          onChoose={stockUp}
        />
      )}
      {!goldSetsOut && skills}
      {topUp && (
        <OfferButton
          wording={{ label: `Stock up and set out${how}`, picture: { icon: 'travel' }, notes: [bill], gains }}
          suggested={coach}
          irreversible
          waiting={waiting}
          onChoose={async () => setStocked(await stockUp())}
        />
      )}
      {coach && topUp && companions}
      {!shut && (
        <OfferButton
          wording={{
            label: topUp ? `Set out${how} without ${how ? 'stocking up' : 'them'}` : `Set out${how}`,
            picture: { icon: 'travel' },
            gains,
            risks: plan.warnings.length > 0 ? [count(plan.warnings.length, 'warning')] : [],
          }}
          suggested={coach && commands.length === 0}
          irreversible
          waiting={waiting}
          onChoose={() => campaign.play(go)}
        />
      )}
      {coach && !topUp && companions}
      {goldSetsOut && skills}
      {topUp && <Kit plan={plan} />}
      <ShutList shut={[...(shut ? [{ label: 'Set out', reason: shut }] : []), ...lacking]} />
      <Outlook playerView={playerView} setOut={setOut} plan={plan} />
      <RoutineForm campaign={campaign} routine={playerView.trainer.routine} />
      <OfferButton
        wording={{ label: 'Shop', picture: { glyph: 'shop' } }}
        minor
        onChoose={() => ui.show({ is: 'shop' })}
      />
    </>
  );
}
