// A replay, of a game on this server or from a file.
import { BadReplay, readReplay } from '@monster-trainer/protocol/table';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { gameById } from '../../games.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Lazy, useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { piecesFrom, piecesIn } from './source.ts';
import './replay.css';

async function load(source: File | string, signal: AbortSignal) {
  const incoming = await readReplay(typeof source === 'string' ? piecesFrom(source, signal) : piecesIn(source));
  const game = gameById(incoming.ruleset);
  if (!game) throw new BadReplay('This is the replay of a game that this site does not have.');
  // Fetched here, so that the page goes on saying what it waits for. `Lazy` asks again, and tells of any failure.
  await game.screens.replay().catch(() => {});
  return { incoming, game };
}

// A file can have the right shape and still make no sense as a game.
const wordCrash = (crash: unknown): string =>
  crash instanceof BadReplay ? crash.message : 'This replay is damaged: it holds something that no game could.';

function Attempt({ code, retry }: { code: string | null; retry?(): void }) {
  const [file, setFile] = useState<File | null>(null);
  const source = file ?? code;
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const { value, error } = useLoaded(
    async () => source && { source, ...(await load(source, leaving.signal)) },
    [source],
  );
  const [crash, recover] = useErrorBoundary();
  const problem = crash ? wordCrash(crash) : error?.message;
  if (value && value.source === source && !problem)
    return <Lazy key={value} load={value.game.screens.replay} props={{ incoming: value.incoming, retry }} />;
  if (code && !problem) return <Message title="Fetching the replay…" />;
  if (code && problem) {
    return (
      <Message title="The replay cannot be shown">
        <p role="alert">{problem}</p>
        <Button onClick={retry}>Try again</Button>
        <div class="pair">
          <a class="button main" href={`g/${code}`}>
            Go to the table
          </a>
          <a class="button" href="replay">
            Open a replay file
          </a>
        </div>
      </Message>
    );
  }
  const choose = (chosen?: File) => {
    if (crash) recover();
    setFile(chosen ?? null);
  };
  return (
    <Message title="Open a replay">
      <p>
        Choose a replay file that was downloaded from any Monster Trainer server. It is read in your browser, and sent
        nowhere.
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
      <label class="button main file">
        <Icon name="log" />
        Choose a replay file
        <input
          type="file"
          accept=".json,application/json"
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
      </label>
    </Message>
  );
}

export function ReplayScreen({ code }: { code: string | null }) {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} code={code} retry={code ? () => setAttempt(attempt + 1) : undefined} />;
}
