// A table of Ichi Plains: its lobby, and the campaign with the table's people, chat and menu fitted into it.
import { loadPack, removePack } from '@monster-trainer/client/core';
import { RULINGS } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { ConnectionState } from '../../../table/ConnectionState.tsx';
import { Chat } from '../../../table/chat/Chat.tsx';
import { Cheers } from '../../../table/chat/Reactions.tsx';
import { Lobby } from '../../../table/lobby/Lobby.tsx';
import { TableMenu } from '../../../table/menu/TableMenu.tsx';
import { Rematch } from '../../../table/Rematch.tsx';
import { Sidelines } from '../../../table/Sidelines.tsx';
import { type AtTable, isHost } from '../../../table/session.ts';
import { type Arrival, TableRouter } from '../../../table/TableRouter.tsx';
import { wordFailure } from '../../../table/words/refusals.ts';
import { CampaignSession } from '../session.ts';
import { CampaignScreen } from './CampaignScreen.tsx';
import { OptionsForm } from './papers/OptionsForm.tsx';
import { RulebookButton } from './papers/Rulebook.tsx';

function CampaignLobby(at: AtTable<CampaignSession>) {
  const { session, here } = at;
  const { token } = session.credentials.value;
  const sendPack = (bytes: Uint8Array | null): Promise<string[]> =>
    (bytes ? loadPack(BASE, session.code, token, bytes) : removePack(BASE, session.code, token).then(() => [])).catch(
      (error: unknown) => [wordFailure(error)],
    );
  return (
    <Lobby {...at} rulebook={<RulebookButton rulings={RULINGS} />}>
      <OptionsForm
        options={here.table.options}
        host={isHost(here)}
        onChange={(options) => session.ask({ type: 'setOptions', options })}
        pack={here.table.pack}
        onPack={sendPack}
      />
    </Lobby>
  );
}

function LiveCampaign(at: AtTable<CampaignSession>) {
  const { session, here } = at;
  const campaign = useMemo(() => session.contextIn(here), [here, session.commands.presses.value]);
  if (!campaign) return null;
  // A month waits for nobody past its deadline, so cover is offered only where there is none.
  const waiting = campaign.open.closesAt === null ? campaign.open.waiting : [];
  return (
    <CampaignScreen
      campaign={campaign}
      playback={session.playback}
      paused={here.table.paused}
      tools={
        <>
          <ConnectionState session={session} />
          <TableMenu {...at} />
        </>
      }
      sidelines={here.table.phase === 'over' ? <Rematch {...at} /> : <Sidelines {...at} waiting={waiting} />}
      overBoard={<Cheers session={session} />}
      chat={{ panel: <Chat {...at} />, heard: session.heard.value }}
    />
  );
}

export const CampaignTable = (arrival: Arrival) => (
  <TableRouter {...arrival} GameSession={CampaignSession} Lobby={CampaignLobby} Live={LiveCampaign} />
);
