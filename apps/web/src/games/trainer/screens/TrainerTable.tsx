// A table of Monster Trainer.
import { Lobby } from '../../../table/lobby/Lobby.tsx';
import type { AtTable } from '../../../table/session.ts';
import { type Arrival, TableRouter } from '../../../table/TableRouter.tsx';
import { TrainerSession } from '../session.ts';
import { LiveGame } from './LiveGame.tsx';
import { OptionsForm } from './OptionsForm.tsx';
import { RulebookButton } from './Term.tsx';

const TrainerLobby = (at: AtTable<TrainerSession>) => (
  <Lobby {...at} rulebook={<RulebookButton />} ordered={at.here.table.options.turnOrder === 'seated'}>
    <OptionsForm {...at} />
  </Lobby>
);

export const TrainerTable = (arrival: Arrival) => (
  <TableRouter {...arrival} GameSession={TrainerSession} Lobby={TrainerLobby} Live={LiveGame} />
);
