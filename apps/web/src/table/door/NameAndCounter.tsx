// Who a player is at a table: their name, face and counter.
import { COUNTERS, type Counter, tidy } from '@monster-trainer/engine/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { pawnSvg } from '../../art/pawn.ts';
import { Picks, TextField } from '../../ui/fields.tsx';
import { useDrawing } from '../../ui/use-drawing.ts';
import { myCounter, myFace, myName } from '../credentials.ts';
import { FaceButton } from '../face/FaceButton.tsx';

/** The counter that this player last picked if it is free, or else the first that is. */
export const counterFor = (taken: Counter[]): Counter =>
  [myCounter.value ?? [], COUNTERS].flat().find((counter) => !taken.includes(counter)) ?? COUNTERS[0];

function Pawn({ counter }: { counter: Counter }) {
  const [name, face] = [tidy(myName.value), myFace.value];
  const drawing = useDrawing(`${name} ${face}`, () => pawnSvg({ name, face, counter }), true);
  return <img class="pawn" {...drawing} alt={counter} />;
}

export function NameAndCounter({ taken, seatless }: { taken: Counter[]; seatless?: boolean }) {
  const picks = COUNTERS.map((counter) => ({
    value: counter,
    disabled: taken.includes(counter),
    content: <Pawn counter={counter} />,
  }));
  const setName = (name: string) => {
    myName.value = name;
  };
  const setCounter = (counter: Counter) => {
    myCounter.value = counter;
  };
  return (
    <>
      <div class="with-face">
        <TextField label="Your name" value={myName.value} limit={LIMITS.name} onInput={setName} />
        {!seatless && <FaceButton name={myName.value} counter={counterFor(taken)} />}
      </div>
      {!seatless && (
        <div class="counters">
          <Picks label="Your counter" look="tiles" picks={picks} value={counterFor(taken)} onPick={setCounter} />
        </div>
      )}
    </>
  );
}
