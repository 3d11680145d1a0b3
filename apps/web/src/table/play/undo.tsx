// Taking back the last choice: a chip over the board, and a row at the foot of the dialogs in which choices are made.
import type { Shapes } from '@monster-trainer/engine/core';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import type { Session, TableSnapshot } from '../session.ts';
import './undo.css';

interface Undoable {
  /** "the step", "buying 2 Kebble". Null while there is nothing to take back. */
  what: string | null;
  undo(): void;
}

const LINGER_MS = 1200;

/** Null in a replay and in the guided game. */
const Undoing = createContext<Undoable | null>(null);

interface UndoProps<G extends Shapes> {
  session: Session<G>;
  snapshot: TableSnapshot<G>;
  wordChoice(command: G['command']): string;
  children: ComponentChildren;
}

export function UndoProvider<G extends Shapes>({ session, snapshot, wordChoice, children }: UndoProps<G>) {
  const { undo: offer, table } = snapshot;
  const [lapsed, setLapsed] = useState<number | null>(null);
  const until = offer?.until;
  useEffect(() => {
    if (until === undefined) return;
    const timer = setTimeout(() => setLapsed(until), until - session.serverNow());
    return () => clearTimeout(timer);
  }, [until]);
  const what = offer && !table.paused && until !== lapsed ? wordChoice(offer.command) : null;
  return <Undoing value={{ what, undo: () => session.undo(snapshot) }}>{children}</Undoing>;
}

/** It stays where it is when there is nothing left, so that one press too many lands on nothing else. */
const UndoButton = ({ what, undo }: Undoable) => (
  <button type="button" class="button undo" aria-disabled={what === null || undefined} onClick={() => what && undo()}>
    <Icon name="undo" />
    <span>{what === null ? 'Nothing to undo' : `Undo ${what}`}</span>
  </button>
);

/**
 * It lies over the board, so that its coming and going never moves a choice. After a press it stays a moment, since the
 * card beneath it may be a step.
 */
export function UndoChip() {
  const undoable = useContext(Undoing);
  const [pressedAt, setPressedAt] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setPressedAt(0), LINGER_MS);
    return () => clearTimeout(timer);
  }, [pressedAt]);
  if (!undoable || !(undoable.what || pressedAt)) return null;
  const undo = () => {
    setPressedAt(performance.now());
    undoable.undo();
  };
  return (
    <div class="undo-chip">
      <UndoButton what={undoable.what} undo={undo} />
    </div>
  );
}

export function UndoRow() {
  const undoable = useContext(Undoing);
  return (
    undoable && (
      <footer class="undo-row">
        <UndoButton {...undoable} />
      </footer>
    )
  );
}
