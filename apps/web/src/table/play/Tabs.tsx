// On a small screen the panels take turns under the board.
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import type { IconName } from '../../ui/icon-names.ts';

export type Panel = 'play' | 'sheets' | 'papers' | 'log' | 'chat';

export interface Tab {
  panel: Panel;
  icon: IconName;
  text: string;
  /** It wants a look. */
  flagged?: boolean;
}

interface TabsProps {
  /** The game's own. The log and the chat follow them. */
  tabs: Tab[];
  open: Panel;
  /** How many chat lines have arrived. Without it there is no chat. */
  heard?: number;
  /** How many are unread, where the chat keeps its own marks. */
  unread?: number;
  onOpen(panel: Panel): void;
}

const LOG: Tab = { panel: 'log', icon: 'log', text: 'Log' };
const CHAT: Tab = { panel: 'chat', icon: 'chat', text: 'Chat' };

export function Tabs({ tabs, open, heard, unread, onOpen }: TabsProps) {
  const read = useRef(heard);
  if (open === 'chat') read.current = heard;
  const waiting = unread ?? (heard ?? 0) - (read.current ?? 0);
  return (
    <nav class="tabs" aria-label="Panels">
      {[...tabs, LOG, ...(heard === undefined ? [] : [CHAT])].map(({ panel, icon, text, flagged }) => {
        const news = panel === 'chat' ? waiting : flagged && '!';
        return (
          <button key={panel} type="button" aria-pressed={panel === open} onClick={() => onOpen(panel)}>
            <Icon name={icon} />
            {text}
            {panel !== open && !!news && <b class="tag bad">{news}</b>}
          </button>
        );
      })}
    </nav>
  );
}
