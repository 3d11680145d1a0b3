// The ways to take one action: the routes to travel, the legamon to train, the things to look up.
import type { CommandOf, PlayerView, Subject } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import type { MenuAction } from '../../words/actions/index.ts';
import { wordSubject } from '../../words/terms.ts';
import { guardOf } from '../guard.ts';
import { optionsOf } from '../legal.ts';
import { GymCard } from '../town/GymCard.tsx';
import type { UiState } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Offers } from './Offers.tsx';

const SUBJECTS = picksOf<Subject['about']>({ route: 'A route', place: 'A place', species: 'A species' });

const FINDINGS: Record<Subject['about'], string> = {
  route: 'Its days, hazards, landmark and wild species.',
  place: 'A ruin’s depths and hazards, or a gym’s team.',
  species: 'The routes where it lives.',
};

function Research({ ui, playerView }: { ui: UiState; playerView: PlayerView }) {
  const { campaign } = ui;
  const lookUp = async (command: CommandOf<'research'>) => {
    if (!(await campaign.play(command)) || command.about === 'species') return;
    ui.show(command.about === 'place' ? { is: 'place', place: command.id } : { is: 'route', route: command.id });
  };
  const [about, setAbout] = useState<Subject['about']>('route');
  const open = optionsOf(campaign.choices, 'research').filter(({ command, shut }) => !shut && command.about === about);
  return (
    <>
      <Picks label="Subject" hideLabel picks={SUBJECTS} value={about} onPick={setAbout} />
      <p class="aside">{open.length > 0 ? FINDINGS[about] : 'You have looked up all of these.'}</p>
      <div class="subjects">
        {open.map(({ command }) => (
          <OfferButton
            key={`${about} ${command.id}`}
            wording={{
              label: wordSubject(campaign.open, command),
              picture:
                command.about === 'species'
                  ? {
                      almanac: playerView.open.almanac,
                      species: command.id,
                      silhouette: !playerView.trainer.legamonicon.includes(command.id),
                    }
                  : undefined,
            }}
            minor
            {...guardOf(campaign, command)}
            waiting={campaign.sending}
            onChoose={() => lookUp(command)}
          />
        ))}
      </div>
    </>
  );
}

interface ActionListProps {
  ui: UiState;
  playerView: PlayerView;
  action: MenuAction;
  about: string;
}

export function ActionList({ ui, playerView, action, about }: ActionListProps) {
  const options = optionsOf(ui.campaign.choices, action).filter(({ shut }) => shut?.code !== 'notFromHere');
  return (
    <>
      {action === 'challengeGym' ? (
        <GymCard
          open={playerView.open}
          trainer={playerView.trainer}
          place={playerView.trainer.place}
          plan={playerView.own.gymPlans[playerView.trainer.place]}
        />
      ) : (
        <p class="aside">{about}</p>
      )}
      {action === 'research' ? <Research ui={ui} playerView={playerView} /> : <Offers ui={ui} options={options} />}
    </>
  );
}
