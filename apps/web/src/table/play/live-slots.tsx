import type { ComponentChildren } from 'preact';
import { lazily } from '../../ui/loading.tsx';
import { ConnectionState } from '../ConnectionState.tsx';
import { Chat } from '../chat/Chat.tsx';
import { RecentReactions } from '../chat/Reactions.tsx';
import { TableMenu } from '../menu/TableMenu.tsx';
import type { TableProps } from '../session.ts';
import { currentWriting } from '../writing/current.ts';
import type { PlaySlots } from './PlayScreen.tsx';

const ThreadsPanel = lazily(async () => (await import('../writing/ThreadsPanel.tsx')).ThreadsPanel);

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
  chat: session.capabilities.writing
    ? {
        panel: <ThreadsPanel session={session} snapshot={snapshot} />,
        heard: 0,
        unread: currentWriting.value?.unread(),
      }
    : { panel: <Chat session={session} snapshot={snapshot} />, heard: session.heard.value },
});
