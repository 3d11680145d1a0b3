// What the move panel holds for somebody with no decision to make.

import { waitingOn } from '@monster-trainer/engine/trainer';
import type { Follow } from '../../stage/playback.ts';
import { Button } from '../../ui/Button.tsx';
import { Emblem } from '../../ui/Emblem.tsx';
import { Picks } from '../../ui/fields.tsx';
import { listOf, named } from '../../words/terms.ts';
import { spectatorsOf } from './People.tsx';
import { ReactionButtons } from './Reactions.tsx';
import { TakeSeat } from './TakeSeat.tsx';
import { type AtTable, isHost } from './visit.ts';

const MOST_NAMED = 5;

function FollowPicks({ visit, here: { table } }: AtTable) {
  const { follow } = visit.showing.playback;
  const seats = (table.game?.order ?? []).flatMap((value) => {
    const seat = table.seats[value];
    return seat
      ? [
          {
            value,
            content: (
              <>
                <Emblem counter={seat.counter} />
                <bdi>{seat.name}</bdi>
              </>
            ),
          },
        ]
      : [];
  });
  const pick = (value: string) => {
    follow.value = (value === 'action' || value === 'map' ? value : { seat: value }) satisfies Follow;
  };
  const picks = [{ value: 'action', content: 'The action' }, { value: 'map', content: 'The map' }, ...seats];
  return (
    <Picks
      label="Follow"
      picks={picks}
      value={typeof follow.value === 'string' ? follow.value : follow.value.seat}
      onPick={pick}
    />
  );
}

/** The host is offered the way past a player who has gone. */
function Absentees({ visit, here }: AtTable) {
  const { table, presence } = here;
  if (!isHost(here) || !table.game || table.paused) return null;
  return waitingOn(table.game).map((id) => {
    const seat = table.seats[id];
    if (!seat?.person || seat.covered || seat.person in presence.people) return null;
    return (
      <Button key={id} icon="bot" onClick={() => visit.ask({ type: 'cover', seat: id, on: true })}>
        {`${named(seat.name)} is away: let a bot cover`}
      </Button>
    );
  });
}

export function Sidelines({ visit, here }: AtTable) {
  const { table, seat } = here;
  const mine = table.seats[seat ?? ''];
  const spectators = spectatorsOf(here).map(([, name]) => named(name));
  const others = spectators.length > MOST_NAMED ? [`${spectators.length - MOST_NAMED} more`] : [];
  return (
    <>
      {table.paused && <p class="warning">The host has paused the game.</p>}
      {table.paused && isHost(here) && (
        <Button look="main" icon="play" onClick={() => visit.ask({ type: 'pause', on: false })}>
          Resume the game
        </Button>
      )}
      {seat && mine?.covered && (
        <Button look="main" icon="bot" onClick={() => visit.ask({ type: 'cover', seat, on: false })}>
          A bot is covering for you: take over
        </Button>
      )}
      <Absentees visit={visit} here={here} />
      {!seat && <TakeSeat visit={visit} here={here} />}
      {(!mine || mine.resigned) && <FollowPicks visit={visit} here={here} />}
      <ReactionButtons visit={visit} />
      {spectators.length > 0 && (
        <p class="aside">Watching: {listOf([...spectators.slice(0, MOST_NAMED), ...others])}</p>
      )}
    </>
  );
}
