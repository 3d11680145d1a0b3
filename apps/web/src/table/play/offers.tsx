// A choice as a button, and the choices that are shut, with why.
import type { ComponentChildren } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { acknowledge, acknowledging, type PressGuard, usePress } from '../../ui/press.ts';
import { listOf, percent } from '../../ui/text.ts';

export interface Offering extends PressGuard {
  suggested?: boolean;
  /** One of many alike, shown small. */
  minor?: boolean;
  /** The last move has not been answered yet. */
  waiting?: boolean;
  /** The button looks pressed until a promise from this settles. */
  onChoose(): unknown;
}

interface ChoiceButtonProps extends Offering {
  label: string;
  picture: ComponentChildren;
  /** `is` is null while an estimate is being worked out. */
  chance?: { is: number | null; of: string; estimated?: boolean } | null;
  /** What stands under the label. */
  children?: ComponentChildren;
}

/** ">99%" is rough enough without a second sign. */
const wordChance = (is: number, estimated = false): string => percent(is).replace(/^(?=\d)/, estimated ? '≈' : '');

/** The attributes of any choice's button. `kind` is its own classes. */
export function useChoice(offering: Offering, kind: string) {
  const { suggested, onChoose } = offering;
  const waiting = acknowledging.value || !!offering.waiting;
  const { ref, onClick, settling } = usePress((event) => waiting || acknowledge(event, onChoose), offering);
  return {
    ref,
    class: ['button offer', kind, suggested && 'main', settling && 'settling'].filter(Boolean).join(' '),
    'aria-disabled': waiting || settling,
    'aria-busy': waiting,
    onClick,
    // A key held down must not answer the decisions that follow.
    onKeyDown: (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  };
}

export function ChoiceButton(props: ChoiceButtonProps) {
  const { label, picture, chance, minor, children } = props;
  const choice = useChoice(props, minor ? 'minor' : '');
  return (
    <button type="button" {...choice}>
      {picture}
      <span class="offer-words">
        <span class="offer-label">{label}</span>
        {children}
      </span>
      {chance && (
        <span class="offer-chance">
          <b>{chance.is === null ? '…' : wordChance(chance.is, chance.estimated)}</b> {chance.of}
        </span>
      )}
    </button>
  );
}

export interface Shut {
  label: string;
  reason: string;
}

/** One line for each reason. */
export function ShutList({ shut }: { shut: Shut[] }) {
  const reasons = [...new Set(shut.map(({ reason }) => reason))];
  if (reasons.length === 0) return null;
  return (
    <ul class="shut" aria-label="Not possible now">
      {reasons.map((reason) => (
        <li key={reason}>
          <Icon name="lock" />
          <span>
            <b>{listOf([...new Set(shut.filter((one) => one.reason === reason).map(({ label }) => label))])}:</b>{' '}
            {reason}
          </span>
        </li>
      ))}
    </ul>
  );
}
