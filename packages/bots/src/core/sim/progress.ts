// Telling how far a run has got, on stderr, so that stdout holds the result alone.

/** A terminal gets one line that is rewritten. A log gets a line now and then, and none from a short run. */
const SECONDS_BETWEEN_LINES = 10;

export function showProgress(title: string, total: number): (done: number) => void {
  const started = performance.now();
  let lines = 0;
  return (done) => {
    const seconds = (performance.now() - started) / 1000;
    const line = `${title}: ${done} of ${total} games, about ${Math.ceil((seconds / done) * (total - done))} s left`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ''}`);
    else if (seconds >= (lines + 1) * SECONDS_BETWEEN_LINES && done < total) {
      lines = Math.floor(seconds / SECONDS_BETWEEN_LINES);
      process.stderr.write(`${line}\n`);
    }
  };
}
