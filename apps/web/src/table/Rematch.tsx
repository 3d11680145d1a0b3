// What a finished table offers: the next game, and the replay of this one.

import { seatById } from '@monster-trainer/protocol/table';
import { goTo } from '../route.ts';
import { PhraseOffer } from '../site/profile/Phrase.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { lazily } from '../ui/loading.tsx';
import { myCounter, myName, saveCredentials, storedCredentials } from './credentials.ts';
import { isHost, type TableProps } from './session.ts';

const TableClub = lazily(async () => (await import('../site/club/TableClub.tsx')).TableClub);

export function Rematch({ session, snapshot }: TableProps) {
  const { table, seat } = snapshot;
  const mine = seatById(table, seat);
  const mayStart = !!mine || isHost(snapshot);
  const follow = async () => {
    if (!table.rematch && !(await session.request({ type: 'rematch' }))) return;
    const code = session.snapshot.peek()?.table.rematch;
    if (!code) return;
    if (mine) [myName.value, myCounter.value] = [mine.name, mine.counter];
    // A browser without a profile needs the same token, by which the next table knows it.
    if (!storedCredentials(code))
      saveCredentials(code, { token: session.credentials.peek().token, joinAction: mine && 'sit' });
    goTo(`g/${code}`);
  };
  return (
    <div class="rematch">
      <div class="rematch-ways">
        {(mayStart || table.rematch) && (
          <Button look="main" icon="dice" irreversible onClick={follow}>
            Rematch
          </Button>
        )}
        <a class="button" href={`g/${table.code}/replay`}>
          <Icon name="play" />
          Replay
        </a>
        {session.capabilities.reviewLink && (
          <a class="button" href={`g/${table.code}/replay?review`}>
            <Icon name="review" />
            Review
          </a>
        )}
      </div>
      <p aria-live="polite">
        {table.rematch
          ? 'A rematch is waiting. Everyone is welcome.'
          : !mayStart && 'If the players start a rematch, you can join it here.'}
      </p>
      <TableClub snapshot={snapshot} />
      {mayStart && <PhraseOffer />}
    </div>
  );
}
