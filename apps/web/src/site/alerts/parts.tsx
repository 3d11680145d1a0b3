// What the forms for a person's alerts and for a group's chat share.
import { NOT_AN_ADDRESS, readAddress } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Form, Switch, TextField } from '../../ui/fields.tsx';

export const ALERTS_OFF = 'Whoever runs this server has turned alerts off.';

export function WebhookForm({
  onAdd,
  onProblem,
}: {
  onAdd(url: string): Promise<boolean>;
  onProblem(text: string): void;
}) {
  // Not a stored draft: the address is a secret, and is pasted rather than typed.
  const [typed, setTyped] = useState('');
  const [busy, setBusy] = useState(false);
  const add = async () => {
    const url = readAddress(typed);
    if (!url) return onProblem(NOT_AN_ADDRESS);
    setBusy(true);
    if (await onAdd(url)) setTyped('');
    setBusy(false);
  };
  return (
    <Form class="inline-form" onSubmit={add}>
      <TextField label="Discord webhook address" value={typed} onInput={setTyped} />
      <Button submit disabled={busy}>
        Post there
      </Button>
    </Form>
  );
}

interface KindSwitchesProps<Kind> {
  labels: [Kind, string][];
  kinds: Kind[];
  onChange(kinds: Kind[]): unknown;
}

export const KindSwitches = <Kind extends string>({ labels, kinds, onChange }: KindSwitchesProps<Kind>) => (
  <>
    {labels.map(([kind, label]) => (
      <Switch
        key={kind}
        label={label}
        on={kinds.includes(kind)}
        onChange={(on) => onChange(on ? [...kinds, kind] : kinds.filter((other) => other !== kind))}
      />
    ))}
  </>
);

export const Problem = ({ text }: { text: string }) => (
  <p class="problem" role="alert">
    {text}
  </p>
);
