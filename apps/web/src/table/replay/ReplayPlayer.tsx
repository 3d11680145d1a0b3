// A replay on the same screen as a live game, with its controls where the player's choices would be.
import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ComponentChildren, VNode } from 'preact';
import { type ReplayDisplay, useReplayCursor } from './cursor.ts';
import { ReplayControls, type ReplayControlsProps } from './ReplayControls.tsx';
import type { ReplayProps } from './source.ts';
import { VerifyDice } from './VerifyDice.tsx';

interface ReplayPlayerProps<G extends Shapes>
  extends ReplayProps,
    ReplayDisplay<G>,
    Pick<ReplayControlsProps, 'review'> {
  rules: Pick<Ruleset<G>, 'rollsIn'>;
  /** Shown in "Dice and luck", under the button that verifies the dice. */
  charts?: ComponentChildren;
  screen(controls: ComponentChildren, frame: ReplayFrame<G>): VNode;
}

export function ReplayPlayer<G extends Shapes>(props: ReplayPlayerProps<G>) {
  const { text, linkable, frames, rules, charts, review, screen } = props;
  const cursor = useReplayCursor(props);
  const frame = frames[cursor.at];
  if (!frame) return null;
  const { table } = frame;
  const dice = (
    <>
      <VerifyDice code={table.code} frames={frames} rules={rules} />
      {charts}
    </>
  );
  return screen(
    <ReplayControls text={text} linkable={linkable} cursor={cursor} table={table} dice={dice} review={review} />,
    frame,
  );
}
