// A table of Ichi Plains: its lobby, and the campaign with the table's people, chat and menu fitted into it.
import { loadPack, removePack } from '@monster-trainer/client/core';
import { RULINGS } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { BASE } from '../route.ts';
import { Lobby } from '../screens/lobby/Lobby.tsx';
import { Chat } from '../screens/table/Chat.tsx';
import { ConnectionState } from '../screens/table/ConnectionState.tsx';
import { Cheers } from '../screens/table/Reactions.tsx';
import { Rematch } from '../screens/table/Rematch.tsx';
import { Sidelines } from '../screens/table/Sidelines.tsx';
import { TableMenu } from '../screens/table/TableMenu.tsx';
import { type Arrival, Visiting } from '../screens/table/Visiting.tsx';
import { type AtTable, isHost } from '../screens/table/visit.ts';
import { wordFailure } from '../words/refusals.ts';
import { OptionsForm } from './papers/OptionsForm.tsx';
import { RulebookButton } from './papers/Rulebook.tsx';
import { CampaignScreen } from './screens/CampaignScreen.tsx';
import { CampaignVisit } from './visit.ts';

function CampaignLobby(at: AtTable<CampaignVisit>) {
  const { visit, here } = at;
  const { token } = visit.pass.value;
  const sendPack = (bytes: Uint8Array | null): Promise<string[]> =>
    (bytes ? loadPack(BASE, visit.code, token, bytes) : removePack(BASE, visit.code, token).then(() => [])).catch(
      (error: unknown) => [wordFailure(error)],
    );
  return (
    <Lobby {...at} rulebook={<RulebookButton rulings={RULINGS} />}>
      <OptionsForm
        options={here.table.options}
        host={isHost(here)}
        onChange={(options) => visit.ask({ type: 'setOptions', options })}
        pack={here.table.pack}
        onPack={sendPack}
      />
    </Lobby>
  );
}

function LiveCampaign(at: AtTable<CampaignVisit>) {
  const { visit, here } = at;
  const sitting = useMemo(() => visit.sittingIn(here), [here, visit.commands.presses.value]);
  if (!sitting) return null;
  // A month waits for nobody past its deadline, so cover is offered only where there is none.
  const waiting = sitting.open.closesAt === null ? sitting.open.waiting : [];
  return (
    <CampaignScreen
      sitting={sitting}
      playback={visit.playback}
      paused={here.table.paused}
      tools={
        <>
          <ConnectionState visit={visit} />
          <TableMenu {...at} />
        </>
      }
      sidelines={here.table.phase === 'over' ? <Rematch {...at} /> : <Sidelines {...at} waiting={waiting} />}
      overBoard={<Cheers visit={visit} />}
      chat={{ panel: <Chat {...at} />, heard: visit.heard.value }}
    />
  );
}

export const CampaignTable = (arrival: Arrival) => (
  <Visiting {...arrival} GameVisit={CampaignVisit} Lobby={CampaignLobby} Live={LiveCampaign} />
);
