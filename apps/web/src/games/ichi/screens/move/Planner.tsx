// Before an expedition: what is known of it, what is missing for it, and the way to put that right.
import { ITEMS, type PlayerView, planFor, type SetOutCommand } from '@monster-trainer/engine/ichi';
import { useCoach } from '../../../../table/coach/coach.ts';
import { ShutList } from '../../../../table/play/offers.tsx';
import { count, listOf } from '../../../../ui/text.ts';
import { wordCommand } from '../../words/actions/index.ts';
import { thingName, wordMoney } from '../../words/terms.ts';
import { type UiState, whyNot } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Facts, Kit, Outlook } from './Outlook.tsx';
import { RoutineForm } from './RoutineForm.tsx';
import { Skills } from './Skills.tsx';
import { suppliesFor } from './supplies.ts';

export function Planner({ ui, playerView, setOut }: { ui: UiState; playerView: PlayerView; setOut: SetOutCommand }) {
  const { campaign } = ui;
  const coach = useCoach();
  const plan = planFor(playerView, setOut);
  const supplies = suppliesFor(plan, playerView.trainer);
  const commands = supplies.commands.filter((command) => !whyNot(campaign, command));
  const names = [
    ...new Set(
      commands.map((command) =>
        'thing' in command ? thingName(playerView.open.almanac, command.thing) : 'the clinic',
      ),
    ),
  ];
  const lacking = supplies.lacking.map((item) => ITEMS[item].name);
  const shut = whyNot(campaign, setOut);
  const waiting = campaign.sending;
  return (
    <>
      <Facts playerView={playerView} setOut={setOut} plan={plan} />
      <Kit plan={plan} />
      {commands.length > 0 && (
        <OfferButton
          wording={{
            label: supplies.cost > 0 ? 'Buy what is missing' : 'Get ready',
            picture: { glyph: 'pack' },
            notes: [
              `${listOf(names)}: ${supplies.cost > 0 ? `${wordMoney(supplies.cost)} of your ${wordMoney(playerView.trainer.money)}` : 'free'}`,
            ],
          }}
          suggested={coach}
          waiting={waiting}
          onChoose={() => Promise.all(commands.map(campaign.play))}
        />
      )}
      <Skills ui={ui} playerView={playerView} skills={plan.skills} />
      {!shut && (
        <OfferButton
          wording={{
            label: 'Set out',
            picture: { icon: 'travel' },
            gains: wordCommand(setOut, campaign).gains,
            risks: plan.warnings.length > 0 ? [count(plan.warnings.length, 'warning')] : [],
          }}
          suggested={coach && commands.length === 0}
          irreversible
          waiting={waiting}
          onChoose={() => campaign.play(setOut)}
        />
      )}
      <ShutList
        shut={[
          ...(shut ? [{ label: 'Set out', reason: shut }] : []),
          ...lacking.map((label) => ({ label, reason: 'Too little money, or no room in the pack.' })),
        ]}
      />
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
