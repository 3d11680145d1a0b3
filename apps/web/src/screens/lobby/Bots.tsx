// The host's controls for bots in the lobby.
import type { SeatId } from '@monster-trainer/engine/core';
import { BOT_LEVELS, type BotLevel, levelOf, type Seat } from '@monster-trainer/protocol';
import { Button } from '../../ui/Button.tsx';
import { LEVEL_NAMES } from '../../words/levels.ts';
import type { AtTable } from '../table/visit.ts';

export function AddBot({ visit, here }: AtTable) {
  const full = here.table.seating.length >= visit.maxSeats;
  const add = (level: BotLevel) => () => visit.ask({ type: 'addBot', level });
  return (
    <div class="add-bots">
      <Button icon="bot" disabled={full} onClick={add('normal')}>
        Add bot
      </Button>
      {(['easy', 'hard'] as const).map((level) => (
        <Button key={level} look="quiet" label={`Add ${LEVEL_NAMES[level]} bot`} disabled={full} onClick={add(level)}>
          + {LEVEL_NAMES[level]}
        </Button>
      ))}
    </div>
  );
}

export const LevelPicker = ({ visit, id, seat }: Pick<AtTable, 'visit'> & { id: SeatId; seat: Seat }) => (
  <select
    class="level-picker"
    aria-label={`Level of ${seat.name}`}
    value={levelOf(seat)}
    onChange={({ currentTarget }) =>
      visit.ask({ type: 'setBotLevel', seat: id, level: currentTarget.value as BotLevel })
    }
  >
    {BOT_LEVELS.map((level) => (
      <option key={level} value={level}>
        {LEVEL_NAMES[level]} bot
      </option>
    ))}
  </select>
);
