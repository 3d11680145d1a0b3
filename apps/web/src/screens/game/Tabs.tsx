// On a small screen the panels take turns under the board.
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';

const TABS = [
  { tab: 'play', icon: 'dice', text: 'Play' },
  { tab: 'sheets', icon: 'people', text: 'Trainers' },
  { tab: 'log', icon: 'log', text: 'Log' },
  { tab: 'chat', icon: 'chat', text: 'Chat' },
] as const;

export type Tab = (typeof TABS)[number]['tab'];

interface TabsProps {
  open: Tab;
  myTurn: boolean;
  /** How many chat lines have arrived. Without it there is no chat. */
  heard?: number;
  onOpen(tab: Tab): void;
}

export function Tabs({ open, myTurn, heard, onOpen }: TabsProps) {
  const read = useRef(heard);
  if (open === 'chat') read.current = heard;
  const news = { play: myTurn && '!', sheets: false, log: false, chat: (heard ?? 0) - (read.current ?? 0) };
  return (
    <nav class="tabs" aria-label="Panels">
      {TABS.filter(({ tab }) => tab !== 'chat' || heard !== undefined).map(({ tab, icon, text }) => (
        <button key={tab} type="button" aria-pressed={tab === open} onClick={() => onOpen(tab)}>
          <Icon name={icon} />
          {text}
          {tab !== open && !!news[tab] && <b class="tag bad">{news[tab]}</b>}
        </button>
      ))}
    </nav>
  );
}
