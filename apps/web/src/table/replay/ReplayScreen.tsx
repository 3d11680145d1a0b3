// A replay, of a game on this server or from a file.
import { BadReplay, rulesetOfReplay } from '@monster-trainer/protocol/table';
import type { ComponentType } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { type GameId, isGame } from '../../games.ts';
import { Icon } from '../../ui/Icon.tsx';
import { lazily, useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { type ReplayProps, replayIn, replayOf } from './source.ts';
import './replay.css';

const PLAYERS: Record<GameId, ComponentType<ReplayProps>> = {
  'monster-trainer': lazily(async () => (await import('../../games/trainer/screens/TrainerReplay.tsx')).TrainerReplay),
  'ichi-plains': lazily(async () => (await import('../../games/ichi/screens/CampaignReplay.tsx')).CampaignReplay),
};

async function load(source: File | string) {
  const text = await (typeof source === 'string' ? replayOf(source) : replayIn(source));
  const ruleset = rulesetOfReplay(text);
  if (!isGame(ruleset)) throw new BadReplay('This is the replay of a game that this site does not have.');
  return { text, Player: PLAYERS[ruleset] };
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
    return <value.Player key={value} text={value.text} linkable={!file} />;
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
