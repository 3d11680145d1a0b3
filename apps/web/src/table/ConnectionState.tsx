import type { Session } from './session.ts';

const WORDS = {
  connecting: 'Connecting…',
  connected: 'Connected',
  late: 'Waiting for the server…',
  reconnecting: 'Reconnecting…',
  ended: 'Disconnected',
};

export function ConnectionState({ session }: { session: Session }) {
  const { is } = session.status.value;
  const state = is === 'connected' && session.late.value > 0 ? 'late' : is;
  return (
    <p class={`connection ${state}`} role="status" title={WORDS[state]}>
      <span>{WORDS[state]}</span>
    </p>
  );
}
