// On a small screen the panels take turns under the board.
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';

const TABS = [
  { tab: 'play', icon: 'dice', text: 'Play' },
  { tab: 'sheets', icon: 'hunt', text: 'Team' },
  { tab: 'papers', icon: 'book', text: 'Papers' },
  { tab: 'log', icon: 'log', text: 'Log' },
  { tab: 'chat', icon: 'chat', text: 'Chat' },
] as const;

export type Tab = (typeof TABS)[number]['tab'];

interface TabsProps {
  open: Tab;
  /** The tabs that want a look. */
  flagged: Partial<Record<Tab, boolean>>;
  /** Without a team, the standings take its place. */
  hasTeam: boolean;
  /** How many chat lines have arrived. Without it there is no chat. */
  heard?: number;
  onOpen(tab: Tab): void;
}

export function Tabs({ open, flagged, hasTeam, heard, onOpen }: TabsProps) {
  const read = useRef(heard);
  if (open === 'chat') read.current = heard;
  const unread = (heard ?? 0) - (read.current ?? 0);
  return (
    <nav class="tabs" aria-label="Panels">
      {TABS.filter(({ tab }) => tab !== 'chat' || heard !== undefined).map(({ tab, icon, text }) => {
        const news = tab === 'chat' ? unread : flagged[tab] && '!';
        return (
          <button key={tab} type="button" aria-pressed={tab === open} onClick={() => onOpen(tab)}>
            <Icon name={icon} />
            {tab === 'sheets' && !hasTeam ? 'Ranks' : text}
            {tab !== open && !!news && <b class="tag bad">{news}</b>}
          </button>
        );
      })}
    </nav>
  );
}
