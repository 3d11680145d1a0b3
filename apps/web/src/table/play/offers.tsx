// A choice as a button, and the choices that are shut, with why.
import type { ComponentChildren } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { type PressGuard, usePress } from '../../ui/press.ts';
import { listOf, percent } from '../../ui/text.ts';

export interface Offering extends PressGuard {
  suggested?: boolean;
  /** One of many alike, shown small. */
  minor?: boolean;
  /** The last move has not been answered yet. */
  waiting?: boolean;
  onChoose(): void;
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

export function ChoiceButton(props: ChoiceButtonProps) {
  const { label, picture, chance, suggested, minor, waiting, onChoose, children } = props;
  const { ref, onClick, settling } = usePress(() => waiting || onChoose(), props);
  return (
    <button
      ref={ref}
      type="button"
      class={`button offer${suggested ? ' main' : ''}${minor ? ' minor' : ''}${settling ? ' settling' : ''}`}
      aria-disabled={waiting || settling}
      aria-busy={!!waiting}
      onClick={onClick}
      // A key held down must not answer the decisions that follow.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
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
