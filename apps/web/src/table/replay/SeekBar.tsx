import { Button } from '../../ui/Button.tsx';
import type { ReplayCursor } from './cursor.ts';

export const SeekBar = ({
  cursor: { at, awaited, first, last, playing, seek, next, togglePlay },
}: {
  cursor: ReplayCursor;
}) => (
  <>
    <div class="row">
      <Button repeatable icon="previous" label="Previous move" onClick={() => seek(at - 1)} />
      <Button
        look="main"
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause replay' : 'Play replay'}
        onClick={togglePlay}
      />
      <Button repeatable icon="next" label="Next move" onClick={next} />
      <b>
        Move {at} of {last}
      </b>
    </div>
    <input
      type="range"
      aria-label="Move"
      min={first}
      max={last}
      value={awaited ?? at}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  </>
);
