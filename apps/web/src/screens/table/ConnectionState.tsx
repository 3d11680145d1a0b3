import type { Visit } from './visit.ts';

const WORDS = {
  connecting: 'Connecting…',
  connected: 'Connected',
  reconnecting: 'Reconnecting…',
  ended: 'Disconnected',
};

export function ConnectionState({ visit }: { visit: Visit }) {
  const { is } = visit.status.value;
  return (
    <p class={`connection ${is}`} role="status" title={WORDS[is]}>
      <span>{WORDS[is]}</span>
    </p>
  );
}
