// A table of Monster Trainer.
import { Lobby } from '../../../table/lobby/Lobby.tsx';
import type { TableProps } from '../../../table/session.ts';
import { type TableEntryProps, TableRouter } from '../../../table/TableRouter.tsx';
import { TrainerSession } from '../session.ts';
import { LiveGame } from './LiveGame.tsx';
import { OptionsForm } from './OptionsForm.tsx';
import { RulebookButton } from './Term.tsx';

const TrainerLobby = (props: TableProps<TrainerSession>) => (
  <Lobby {...props} rulebook={<RulebookButton />} ordered={props.snapshot.table.options.turnOrder === 'seated'}>
    <OptionsForm {...props} />
  </Lobby>
);

export const TrainerTable = (entry: TableEntryProps) => (
  <TableRouter {...entry} GameSession={TrainerSession} Lobby={TrainerLobby} Live={LiveGame} />
);
