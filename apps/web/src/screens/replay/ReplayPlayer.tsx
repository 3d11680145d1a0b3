// Playing, stepping and seeking through a replay, on the same screen as a live game.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { SpeedPicks } from '../game/Comforts.tsx';
import { GameScreen } from '../game/GameScreen.tsx';
import { Showing } from '../game/showing.ts';
import { useTableUrl } from '../table/links.ts';
import { LuckChart, RankChart } from '../victory/Charts.tsx';
import type { OpenedReplay } from './source.ts';
import { VerifyDice } from './VerifyDice.tsx';

const PAUSE_BETWEEN_MOVES_MS = 300;
const LOGGED_MOVES = 60;

function Download({ replay, code }: { replay: OpenedReplay; code: string }) {
  const url = useMemo(() => URL.createObjectURL(new Blob([replay.text], { type: 'application/json' })), []);
  useEffect(() => () => URL.revokeObjectURL(url), []);
  return (
    <a class="button" href={url} download={`monster-trainer-${code}.json`}>
      <Icon name="download" />
      Download
    </a>
  );
}

const MomentLink = ({ code, move }: { code: string; move: number }) => (
  <ShareLink label="Link to this moment" url={`${useTableUrl(code)}/replay?move=${move}`} />
);

export function ReplayPlayer({ replay, linkable }: { replay: OpenedReplay; linkable: boolean }) {
  const { frames } = replay;
  const first = frames.findIndex(({ table }) => table.game);
  const last = frames.length - 1;
  const within = (move: number) => Math.max(first, Math.min(last, Math.trunc(move) || 0));
  const showing = useMemo(() => new Showing(), []);
  const [at, setAt] = useState(within(Number(route.peek().query.get('move'))));
  const [playing, setPlaying] = useState(false);
  const [dialog, setDialog] = useState<'link' | 'dice' | null>(null);

  const seek = (move: number) => {
    const to = within(move);
    const table = frames[to]?.table;
    if (table) showing.jump(table.game, table.seats, frames.slice(Math.max(0, to - LOGGED_MOVES), to + 1));
    setAt(to);
  };
  const stepTo = (move: number) => {
    const frame = frames[move];
    showing.playback.skip();
    if (!frame) return setPlaying(false);
    showing.play({ ...frame, move }, frame.table.game, frame.table.seats);
    setAt(move);
  };
  useLayoutEffect(() => {
    seek(at > first ? at - 1 : at);
    return () => showing.playback.dispose();
  }, []);
  // A link to a moment plays that move, once the stage is there to show it.
  useEffect(() => {
    const linked = within(Number(route.peek().query.get('move')));
    if (linked > first) stepTo(linked);
  }, []);
  const busy = showing.playback.busy.value;
  useEffect(() => {
    if (!playing || busy) return;
    const timer = setTimeout(() => stepTo(at + 1), PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, busy, at]);
  const { table } = frames[last] ?? {};
  if (!table?.game) return null;

  const story = { game: table.game, players: table.seats, moves: frames };
  const togglePlay = () => {
    if (at === last) seek(first);
    setPlaying(!playing);
  };
  const share = () => {
    goTo(`g/${table.code}/replay?move=${at}`, { replace: true });
    setPlaying(false);
    setDialog('link');
  };
  const controls = (
    <div class="stack replay-controls">
      <div class="row">
        <Button icon="previous" label="Previous move" onClick={() => seek(at - 1)} />
        <Button
          look="main"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause replay' : 'Play replay'}
          onClick={togglePlay}
        />
        <Button icon="next" label="Next move" onClick={() => stepTo(at + 1)} />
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
        {linkable && (
          <Button icon="link" onClick={share}>
            Link to this moment
          </Button>
        )}
        <Download replay={replay} code={table.code} />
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
      {dialog === 'dice' && (
        <Dialog title="Dice and luck" onClose={() => setDialog(null)}>
          <VerifyDice frames={frames} />
          <LuckChart {...story} />
          <RankChart {...story} />
        </Dialog>
      )}
    </div>
  );
  return <GameScreen showing={showing} hand={null} heading={controls} />;
}
