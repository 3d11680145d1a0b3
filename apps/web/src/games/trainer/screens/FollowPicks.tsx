// Whom or what a spectator's stage follows.

import type { TableProps } from '../../../table/session.ts';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Picks } from '../../../ui/fields.tsx';
import type { TrainerSession } from '../session.ts';
import type { Follow } from '../stage/playback.ts';

export function FollowPicks({ session, snapshot: { table } }: TableProps<TrainerSession>) {
  const { follow } = session.playback;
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
