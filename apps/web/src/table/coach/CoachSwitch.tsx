import { useContext } from 'preact/hooks';
import { Switch } from '../../ui/fields.tsx';
import { CoachPolicy, setCoach, useCoach } from './coach.ts';

export function CoachSwitch() {
  const policy = useContext(CoachPolicy);
  const on = useCoach();
  if (policy === 'always') return null;
  if (policy === 'forbidden') return <p class="aside">The host has ruled out the coach and hints at this table.</p>;
  return <Switch label="Coach: suggest a choice, and estimate my chances" on={on} onChange={setCoach} />;
}
