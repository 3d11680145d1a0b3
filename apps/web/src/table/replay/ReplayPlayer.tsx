// A replay on the same screen as a live game, with its controls where the player's choices would be.
import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import { BadReplay, type ReplayFrame } from '@monster-trainer/protocol/table';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { route } from '../../route.ts';
import { Message } from '../../ui/Page.tsx';
import { type ReplayDisplay, useReplayCursor } from './cursor.ts';
import { Progress } from './Progress.tsx';
import { ReplayControls, type ReplayControlsProps } from './ReplayControls.tsx';
import { VerifyDice } from './VerifyDice.tsx';

interface ReplayPlayerProps<G extends Shapes> extends ReplayDisplay<G>, Pick<ReplayControlsProps, 'review'> {
  rules: Pick<Ruleset<G>, 'rollsIn'>;
  /** Shown in "Dice and luck", under the button that verifies the dice. */
  charts?: ComponentChildren;
  screen(controls: ComponentChildren, frame: ReplayFrame<G>): VNode;
}

function Playing<G extends Shapes>(props: ReplayPlayerProps<G> & { first: number; linked: number }) {
  const { replay, rules, charts, review, screen } = props;
  const cursor = useReplayCursor(props, props);
  const frame = replay.frames[cursor.at];
  if (!frame) return null;
  const { table } = frame;
  const dice = (
    <>
      <VerifyDice code={table.code} frames={replay.frames} rules={rules} />
      {charts}
    </>
  );
  return screen(
    <ReplayControls arrival={replay} retry={replay.retry} cursor={cursor} table={table} dice={dice} review={review} />,
    frame,
  );
}

/** It starts at the move in the address, if there is one, as soon as that has arrived. */
export function ReplayPlayer<G extends Shapes>(props: ReplayPlayerProps<G>) {
  const { frames, reached, last, text, problem } = props.replay;
  const [asked] = useState(Math.trunc(Number(route.peek().query.get('move'))) || 0);
  const first = frames.findIndex(({ table }) => table.game);
  const linked = Math.max(first, Math.min(last, asked));
  if (first >= 0 && linked <= reached) return <Playing {...props} first={first} linked={linked} />;
  if (problem) throw new BadReplay(problem);
  if (text) throw new BadReplay('That game has not started, so there is nothing to replay.');
  return (
    <Message title="Opening the replay…">
      {linked > 0 && <Progress reached={reached} last={linked}>{`Finding move ${linked}`}</Progress>}
    </Message>
  );
}
