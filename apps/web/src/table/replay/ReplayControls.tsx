// A replay's panel: the seek bar, and the buttons that review, share, download and verify it.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { useTableUrl } from '../links.ts';
import { SpeedPicks } from '../play/preferences.tsx';
import type { ReplayAccess } from '../review/ReviewPanel.tsx';
import type { Arrival } from './arrival.ts';
import type { ReplayCursor } from './cursor.ts';
import { Progress } from './Progress.tsx';
import { SeekBar } from './SeekBar.tsx';
import type { ReplayProps } from './source.ts';

export interface ReplayControlsProps extends Pick<ReplayProps, 'retry'> {
  arrival: Arrival;
  cursor: ReplayCursor;
  table: { code: string; ruleset: string };
  /** What "Dice and luck" opens. */
  dice: ComponentChildren;
  /** What "Review" opens. Without it there is no such button. */
  review?(watching: ReplayAccess): ComponentChildren;
}

function Download({ text, name }: { text: string[]; name: string }) {
  const url = useMemo(() => URL.createObjectURL(new Blob(text, { type: 'application/json' })), []);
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

export function ReplayControls({ arrival, retry, cursor, table, dice, review }: ReplayControlsProps) {
  const [dialog, setDialog] = useState<'link' | 'dice' | 'review' | null>(
    route.peek().query.has('review') ? 'review' : null,
  );
  const close = () => setDialog(null);
  const { text, reached, last, problem } = arrival;
  const noteMove = () => goTo(`g/${table.code}/replay?move=${cursor.at}`, { replace: true });
  const share = () => {
    noteMove();
    cursor.pause();
    setDialog('link');
  };
  const show = (move: number) => {
    close();
    cursor.show(move);
  };
  const tryAgain = () => {
    noteMove();
    retry?.();
  };
  const broken = problem && (
    <div class="replay-broken">
      <p class="problem" role="alert">
        The download broke off at move {reached} of {last}.
      </p>
      <Button onClick={tryAgain}>Try again</Button>
    </div>
  );
  /** A part of a game would give a wrong review, and a wrong verdict on its dice. */
  const unfinished = broken || (
    <Progress reached={reached} last={last}>
      Waiting for the whole game
    </Progress>
  );
  return (
    <div class="stack replay-controls">
      <SeekBar cursor={cursor} arrival={arrival} />
      {broken}
      <div class="row">
        {review && (
          <Button icon="review" onClick={() => setDialog('review')}>
            Review
          </Button>
        )}
        {retry && (
          <Button icon="link" onClick={share}>
            Link to this moment
          </Button>
        )}
        {text ? (
          <Download text={text} name={`${table.ruleset}-${table.code}`} />
        ) : (
          <Button icon="download" disabled>
            Download
          </Button>
        )}
        <Button icon="dice" onClick={() => setDialog('dice')}>
          Dice and luck
        </Button>
      </div>
      <SpeedPicks />
      {dialog === 'link' && (
        <Dialog title={`Move ${cursor.at}`} onClose={close}>
          <MomentLink code={table.code} move={cursor.at} />
        </Dialog>
      )}
      {dialog === 'review' && review && (
        <Dialog wide title="Review" onClose={close}>
          {text ? review({ show }) : unfinished}
        </Dialog>
      )}
      {dialog === 'dice' && (
        <Dialog title="Dice and luck" onClose={close}>
          {text ? dice : unfinished}
        </Dialog>
      )}
    </div>
  );
}
