// A replay, of a game on this server or from a file.
import { useErrorBoundary, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';
import { fetchReplay, readReplay } from './source.ts';
import './replay.css';

export function ReplayScreen({ code }: { code: string | null }) {
  const [file, setFile] = useState<File | null>(null);
  const { value: replay, error } = useLoaded(
    async () => (file ? readReplay(file) : code ? fetchReplay(code) : null),
    [file],
  );
  // A file can have the right shape and still make no sense as a game.
  const [crash, recover] = useErrorBoundary();
  const problem = crash ? 'This replay is damaged: it holds something that no game could.' : error?.message;
  if (replay && !problem && replay.frames.at(-1)?.table.game)
    return <ReplayPlayer key={replay} replay={replay} linkable={!file} />;
  if (code && !replay && !problem) return <Message title="Fetching the replay…" />;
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
        {problem ?? (replay && 'That game has not started, so there is nothing to replay.')}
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
