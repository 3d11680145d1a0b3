// A table of Monster Trainer.
import { Lobby } from '../lobby/Lobby.tsx';
import { RulebookButton } from '../rules/Term.tsx';
import { type Arrival, Visiting } from '../table/Visiting.tsx';
import type { AtTable } from '../table/visit.ts';
import { LiveGame } from './LiveGame.tsx';
import { OptionsForm } from './OptionsForm.tsx';
import { TrainerVisit } from './visit.ts';

const TrainerLobby = (at: AtTable<TrainerVisit>) => (
  <Lobby {...at} rulebook={<RulebookButton />} ordered={at.here.table.options.turnOrder === 'seated'}>
    <OptionsForm {...at} />
  </Lobby>
);

export const TrainerTable = (arrival: Arrival) => (
  <Visiting {...arrival} GameVisit={TrainerVisit} Lobby={TrainerLobby} Live={LiveGame} />
);
