// Choosing parts from pictures, a group at a time. Each group can be locked, or rolled again.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../Button.tsx';
import { Picks } from '../fields.tsx';
import { Icon } from '../Icon.tsx';
import './looks.css';

/** Each group's name, and the name of each part in it. */
export type Groups<Part extends string> = Record<string, Partial<Record<Part, string>>>;

export interface Tile {
  value: string;
  /** A drawing, or the CSS background of a swatch. With neither, it stands for having none. */
  picture?: string;
  swatch?: string;
}

export interface Locks<Part extends string> {
  names: string[];
  parts: Part[];
  toggle(group: string): void;
}

const partsIn = <Part extends string>(groups: Groups<Part>, name: string) => Object.keys(groups[name] ?? {}) as Part[];

export function useLocks<Part extends string>(groups: Groups<Part>): Locks<Part> {
  const [names, setNames] = useState<string[]>([]);
  return {
    names,
    parts: names.flatMap((name) => partsIn(groups, name)),
    toggle: (group) => setNames(names.includes(group) ? names.filter((name) => name !== group) : [...names, group]),
  };
}

/** "whiteStetson" and "jet-black" as words. */
const nameOf = (value: string): string =>
  value
    .replace(/-|(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());

interface PartPickerProps<Part extends string> {
  label: string;
  groups: Groups<Part>;
  locks: Locks<Part>;
  current: Partial<Record<Part, string>>;
  tilesOf(part: Part): Tile[];
  onPick(part: Part, value: string): void;
  onReroll(parts: Part[]): void;
  /** The button that rolls everything that is not locked. */
  children: ComponentChildren;
}

export function PartPicker<Part extends string>(props: PartPickerProps<Part>) {
  const { label, groups, locks, current, tilesOf, onPick, onReroll, children } = props;
  const [group, setGroup] = useState(Object.keys(groups)[0] ?? '');
  const [opened, open] = useState<Part>();
  const parts = partsIn(groups, group);
  const part = parts.find((one) => one === opened) ?? parts[0];
  if (!part) return null;
  const locked = locks.names.includes(group);
  const tabs = Object.keys(groups).map((value) => ({
    value,
    content: (
      <>
        {value}
        {locks.names.includes(value) && (
          <>
            <Icon name="lock" />
            <span class="unseen">, locked</span>
          </>
        )}
      </>
    ),
  }));
  const tiles = tilesOf(part);
  const picks = tiles.map(({ value, picture, swatch }) => ({
    value,
    content: (
      <>
        {picture ? (
          <img src={picture} alt="" draggable={false} />
        ) : (
          <i class={swatch ? 'swatch' : 'nothing'} style={{ background: swatch }} />
        )}
        <span class={swatch ? 'unseen' : undefined}>{nameOf(value)}</span>
      </>
    ),
  }));
  const titles = parts.map((value) => ({ value, content: groups[group]?.[value] }));
  return (
    <div class="part-picker">
      <div class="part-groups">
        <Picks hideLabel label={label} picks={tabs} value={group} onPick={setGroup} />
      </div>
      <div class="part-tools">
        <Button icon="lock" label={`Lock ${group.toLowerCase()}`} pressed={locked} onClick={() => locks.toggle(group)}>
          Lock
        </Button>
        <Button icon="dice" label={`Reroll ${group.toLowerCase()}`} disabled={locked} onClick={() => onReroll(parts)}>
          Reroll
        </Button>
        {children}
      </div>
      {parts.length > 1 && (
        <Picks hideLabel label={`Part of ${group.toLowerCase()}`} picks={titles} value={part} onPick={open} />
      )}
      <div class={tiles[0]?.swatch ? 'part-tiles swatches' : 'part-tiles'}>
        <Picks
          key={part}
          hideLabel
          look="tiles"
          label={groups[group]?.[part] ?? group}
          picks={picks}
          value={current[part] ?? ''}
          onPick={(value) => onPick(part, value)}
        />
      </div>
    </div>
  );
}
