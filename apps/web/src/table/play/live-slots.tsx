import type { ComponentChildren } from 'preact';
import { ConnectionState } from '../ConnectionState.tsx';
import { Chat } from '../chat/Chat.tsx';
import { RecentReactions } from '../chat/Reactions.tsx';
import { TableMenu } from '../menu/TableMenu.tsx';
import type { TableProps } from '../session.ts';
import type { PlaySlots } from './PlayScreen.tsx';

/** What every live table adds to its game's screen. `hostOrders` are the game's own buttons in the host's menu. */
export const liveSlots = ({ session, snapshot }: TableProps, hostOrders?: ComponentChildren): PlaySlots => ({
  live: true,
  paused: snapshot.table.paused,
  tools: (
    <>
      <ConnectionState session={session} />
      <TableMenu session={session} snapshot={snapshot}>
        {hostOrders}
      </TableMenu>
    </>
  ),
  overBoard: <RecentReactions session={session} />,
  chat: { panel: <Chat session={session} snapshot={snapshot} />, heard: session.heard.value },
});
