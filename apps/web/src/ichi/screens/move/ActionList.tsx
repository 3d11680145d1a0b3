// The ways to take one action: the routes to travel, the legamon to train, the things to look up.
import type { CommandOf, PlayerView, Subject } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../ui/fields.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import type { Action, Desk } from '../desk.ts';
import { guardOf } from '../guard.ts';
import { optionsOf } from '../legal.ts';
import { GymCard } from '../town/GymCard.tsx';
import { ACTIONS } from './actions.tsx';
import { wordSubject } from './commands.tsx';
import { OfferButton } from './OfferButton.tsx';
import { Offers } from './Offers.tsx';

const SUBJECTS = picksOf<Subject['about']>({ route: 'A route', place: 'A place', species: 'A species' });

const FINDINGS: Record<Subject['about'], string> = {
  route: 'Its days, hazards, landmark and wild species.',
  place: 'A ruin’s depths and hazards, or a gym’s team.',
  species: 'The routes where it lives.',
};

function Research({ desk, playerView }: { desk: Desk; playerView: PlayerView }) {
  const { sitting } = desk;
  const lookUp = async (command: CommandOf<'research'>) => {
    if (!(await sitting.play(command)) || command.about === 'species') return;
    desk.show(command.about === 'place' ? { is: 'place', place: command.id } : { is: 'route', route: command.id });
  };
  const [about, setAbout] = useState<Subject['about']>('route');
  const open = optionsOf(sitting.choices, 'research').filter(({ command, shut }) => !shut && command.about === about);
  return (
    <>
      <Picks label="Subject" hideLabel picks={SUBJECTS} value={about} onPick={setAbout} />
      <p class="aside">{open.length > 0 ? FINDINGS[about] : 'You have looked up all of these.'}</p>
      <div class="subjects">
        {open.map(({ command }) => (
          <OfferButton
            key={`${about} ${command.id}`}
            wording={{
              label: wordSubject(sitting, command),
              picture: command.about === 'species' && (
                <LegamonPicture
                  almanac={playerView.open.almanac}
                  species={command.id}
                  silhouette={!playerView.trainer.legamonicon.includes(command.id)}
                  class="likeness"
                />
              ),
            }}
            minor
            {...guardOf(sitting, command)}
            waiting={sitting.sending}
            onChoose={() => lookUp(command)}
          />
        ))}
      </div>
    </>
  );
}

export function ActionList({ desk, playerView, action }: { desk: Desk; playerView: PlayerView; action: Action }) {
  const options = optionsOf(desk.sitting.choices, action).filter(({ shut }) => shut?.code !== 'notFromHere');
  return (
    <>
      {action === 'challengeGym' ? (
        <GymCard open={playerView.open} trainer={playerView.trainer} place={playerView.trainer.place} />
      ) : (
        <p class="aside">{ACTIONS[action].about}</p>
      )}
      {action === 'research' ? (
        <Research desk={desk} playerView={playerView} />
      ) : (
        <Offers desk={desk} options={options} />
      )}
    </>
  );
}
