// Playing, stepping and seeking through a replay, on the same screen as a live game.
import type { Shapes } from '@monster-trainer/engine/core';
import { BadReplay, type ReplayFrame } from '@monster-trainer/protocol/table';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { useTableUrl } from '../links.ts';
import { SpeedPicks } from '../play/Comforts.tsx';
import type { Watching } from '../review/ReviewPanel.tsx';
import type { ReplayProps } from './source.ts';

const PAUSE_BETWEEN_MOVES_MS = 300;
const LOGGED_MOVES = 60;

interface PlayerProps<G extends Shapes> extends ReplayProps {
  frames: ReplayFrame<G>[];
  playback: { busy: ReadonlySignal<boolean>; skip(): void; dispose(): void };
  /** Shows a frame at once, with a log of those that led to it, or plays it. */
  jump(frame: ReplayFrame<G>, history: ReplayFrame<G>[]): void;
  play(frame: ReplayFrame<G>): void;
  /** What "Dice and luck" opens. */
  dice: ComponentChildren;
  /** What "Review" opens. */
  review(watching: Watching): ComponentChildren;
  screen(controls: ComponentChildren, frame: ReplayFrame<G>): VNode;
}

function Download({ text, name }: { text: string; name: string }) {
  const url = useMemo(() => URL.createObjectURL(new Blob([text], { type: 'application/json' })), []);
  useEffect(() => () => URL.revokeObjectURL(url), []);
  return (
    <a class="button" href={url} download={`${name}.json`}>
      <Icon name="download" />
      Download
    </a>
  );
}

const MomentLink = ({ code, move }: { code: string; move: number }) => (
  <ShareLink label="Link to this moment" url={`${useTableUrl(code)}/replay?move=${move}`} />
);

export function ReplayPlayer<G extends Shapes>(props: PlayerProps<G>) {
  const { text, linkable, frames, playback, jump, play, dice, review, screen } = props;
  const first = frames.findIndex(({ table }) => table.game);
  if (first < 0) throw new BadReplay('That game has not started, so there is nothing to replay.');
  const last = frames.length - 1;
  const within = (move: number) => Math.max(first, Math.min(last, Math.trunc(move) || 0));
  const [at, setAt] = useState(within(Number(route.peek().query.get('move'))));
  const [playing, setPlaying] = useState(false);
  const [dialog, setDialog] = useState<'link' | 'dice' | 'review' | null>(
    route.peek().query.has('review') ? 'review' : null,
  );

  const seek = (move: number) => {
    const to = within(move);
    const frame = frames[to];
    if (frame) jump(frame, frames.slice(Math.max(0, to - LOGGED_MOVES), to + 1));
    setAt(to);
  };
  const stepTo = (move: number) => {
    const frame = frames[move];
    playback.skip();
    if (!frame) return setPlaying(false);
    play(frame);
    setAt(move);
  };
  useLayoutEffect(() => {
    seek(at > first ? at - 1 : at);
    return () => playback.dispose();
  }, []);
  // A link to a moment plays that move, once the stage is there to show it.
  useEffect(() => {
    const linked = within(Number(route.peek().query.get('move')));
    if (linked > first) stepTo(linked);
  }, []);
  const busy = playback.busy.value;
  useEffect(() => {
    if (!playing || busy) return;
    const timer = setTimeout(() => stepTo(at + 1), PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, busy, at]);
  const frame = frames[at];
  if (!frame) return null;

  const { table } = frame;
  const togglePlay = () => {
    if (at === last) seek(first);
    setPlaying(!playing);
  };
  const share = () => {
    goTo(`g/${table.code}/replay?move=${at}`, { replace: true });
    setPlaying(false);
    setDialog('link');
  };
  const show = (move: number) => {
    setDialog(null);
    setPlaying(false);
    seek(move - 1);
    if (move > first) stepTo(move);
  };
  const controls = (
    <div class="stack replay-controls">
      <div class="row">
        <Button repeatable icon="previous" label="Previous move" onClick={() => seek(at - 1)} />
        <Button
          look="main"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause replay' : 'Play replay'}
          onClick={togglePlay}
        />
        <Button repeatable icon="next" label="Next move" onClick={() => stepTo(at + 1)} />
        <b>
          Move {at} of {last}
        </b>
      </div>
      <input
        type="range"
        aria-label="Move"
        min={first}
        max={last}
        value={at}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button icon="review" onClick={() => setDialog('review')}>
          Review
        </Button>
        {linkable && (
          <Button icon="link" onClick={share}>
            Link to this moment
          </Button>
        )}
        <Download text={text} name={`${table.ruleset}-${table.code}`} />
        <Button icon="dice" onClick={() => setDialog('dice')}>
          Dice and luck
        </Button>
      </div>
      <SpeedPicks />
      {dialog === 'link' && (
        <Dialog title={`Move ${at}`} onClose={() => setDialog(null)}>
          <MomentLink code={table.code} move={at} />
        </Dialog>
      )}
      {dialog === 'review' && (
        <Dialog wide title="Review" onClose={() => setDialog(null)}>
          {review({ show })}
        </Dialog>
      )}
      {dialog === 'dice' && (
        <Dialog title="Dice and luck" onClose={() => setDialog(null)}>
          {dice}
        </Dialog>
      )}
    </div>
  );
  return screen(controls, frame);
}
