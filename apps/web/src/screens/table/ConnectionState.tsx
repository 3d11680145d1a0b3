import type { Visit } from './visit.ts';

const WORDS = {
  connecting: 'Connecting…',
  connected: 'Connected',
  late: 'Waiting for the server…',
  reconnecting: 'Reconnecting…',
  ended: 'Disconnected',
};

export function ConnectionState({ visit }: { visit: Visit }) {
  const { is } = visit.status.value;
  const state = is === 'connected' && visit.late.value > 0 ? 'late' : is;
  return (
    <p class={`connection ${state}`} role="status" title={WORDS[state]}>
      <span>{WORDS[state]}</span>
    </p>
  );
}
