// A table of Ichi Plains: its lobby, and the campaign with the table's people, chat and menu fitted into it.

import { loadPack, removePack } from '@monster-trainer/client/core';
import { RULINGS } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { IdlePanel } from '../../../table/IdlePanel.tsx';
import { Lobby } from '../../../table/lobby/Lobby.tsx';
import { liveSlots } from '../../../table/play/live-slots.tsx';
import { UndoProvider } from '../../../table/play/undo.tsx';
import { Rematch } from '../../../table/Rematch.tsx';
import { isHost, type TableProps } from '../../../table/session.ts';
import { type TableEntryProps, TableRouter } from '../../../table/TableRouter.tsx';
import { wordFailure } from '../../../table/words/refusals.ts';
import { CampaignSession } from '../session.ts';
import { wordChoice } from '../words/undo.ts';
import { CampaignScreen } from './CampaignScreen.tsx';
import { OptionsForm } from './papers/OptionsForm.tsx';
import { RulebookButton } from './papers/RulebookButton.tsx';

function CampaignLobby(props: TableProps<CampaignSession>) {
  const { session, snapshot } = props;
  const { token } = session.credentials.value;
  const sendPack = (bytes: Uint8Array | null): Promise<string[]> =>
    (bytes ? loadPack(BASE, session.code, token, bytes) : removePack(BASE, session.code, token).then(() => [])).catch(
      (error: unknown) => [wordFailure(error)],
    );
  return (
    <Lobby {...props} rulebook={<RulebookButton rulings={RULINGS} />}>
      <OptionsForm
        options={snapshot.table.options}
        host={isHost(snapshot)}
        onChange={(options) => session.request({ type: 'setOptions', options })}
        pack={snapshot.table.pack}
        onPack={sendPack}
      />
    </Lobby>
  );
}

function LiveCampaign(props: TableProps<CampaignSession>) {
  const { session, snapshot } = props;
  const campaign = useMemo(() => session.contextIn(snapshot), [snapshot, session.commands.presses.value]);
  if (!campaign) return null;
  // A month waits for nobody past its deadline, so cover is offered only where there is none.
  const waiting = campaign.open.closesAt === null ? campaign.open.waiting : [];
  return (
    <UndoProvider session={session} snapshot={snapshot} wordChoice={(command) => wordChoice(command, campaign)}>
      <CampaignScreen
        campaign={campaign}
        playback={session.playback}
        {...liveSlots(props)}
        whileIdle={
          snapshot.table.phase === 'over' ? <Rematch {...props} /> : <IdlePanel {...props} waiting={waiting} />
        }
      />
    </UndoProvider>
  );
}

export const CampaignTable = (entry: TableEntryProps) => (
  <TableRouter {...entry} GameSession={CampaignSession} Lobby={CampaignLobby} Live={LiveCampaign} />
);
