// A replay, of a game on this server or from a file.
import { BadReplay, rulesetOfReplay } from '@monster-trainer/protocol/table';
import { useErrorBoundary, useState } from 'preact/hooks';
import { gameById } from '../../games.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Lazy, useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { replayIn, replayOf } from './source.ts';
import './replay.css';

async function load(source: File | string) {
  const text = await (typeof source === 'string' ? replayOf(source) : replayIn(source));
  const game = gameById(rulesetOfReplay(text));
  if (!game) throw new BadReplay('This is the replay of a game that this site does not have.');
  return { text, game };
}

// A file can have the right shape and still make no sense as a game.
const wordCrash = (crash: unknown): string =>
  crash instanceof BadReplay ? crash.message : 'This replay is damaged: it holds something that no game could.';

export function ReplayScreen({ code }: { code: string | null }) {
  const [file, setFile] = useState<File | null>(null);
  const source = file ?? code;
  const { value, error } = useLoaded(async () => source && { source, ...(await load(source)) }, [source]);
  const [crash, recover] = useErrorBoundary();
  const problem = crash ? wordCrash(crash) : error?.message;
  if (value && value.source === source && !problem)
    return <Lazy key={value} load={value.game.screens.replay} props={{ text: value.text, linkable: !file }} />;
  if (code && !problem) return <Message title="Fetching the replay…" />;
  if (code && problem) {
    return (
      <Message title="The replay cannot be shown">
        <p role="alert">{problem}</p>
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
