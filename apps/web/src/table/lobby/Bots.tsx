// The host's controls for bots in the lobby.
import type { SeatId } from '@monster-trainer/engine/core';
import { BOT_LEVELS, type BotLevel, levelOf, type Seat } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/fields.tsx';
import type { TableProps } from '../session.ts';
import { LEVEL_NAMES } from '../words/levels.ts';

export function AddBot({ session, snapshot }: TableProps) {
  const full = snapshot.table.seating.length >= session.maxSeats;
  const add = (level: BotLevel) => () => session.request({ type: 'addBot', level });
  return (
    <div class="add-bots">
      <Button repeatable icon="bot" disabled={full} onClick={add('normal')}>
        Add bot
      </Button>
      {(['easy', 'hard'] as const).map((level) => (
        <Button
          key={level}
          repeatable
          look="quiet"
          label={`Add ${LEVEL_NAMES[level]} bot`}
          disabled={full}
          onClick={add(level)}
        >
          + {LEVEL_NAMES[level]}
        </Button>
      ))}
    </div>
  );
}

const LEVELS = BOT_LEVELS.map((level): [BotLevel, string] => [level, `${LEVEL_NAMES[level]} bot`]);

export const LevelPicker = ({ session, id, seat }: Pick<TableProps, 'session'> & { id: SeatId; seat: Seat }) => (
  <Select
    hideLabel
    class="level-picker"
    label={`Level of ${seat.name}`}
    options={LEVELS}
    value={levelOf(seat)}
    onPick={(level) => session.request({ type: 'setBotLevel', seat: id, level })}
  />
);
