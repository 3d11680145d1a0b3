// Who a player is at a table: their name, face and counter.
import { COUNTERS, type Counter, tidy } from '@monster-trainer/engine/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { useMemo } from 'preact/hooks';
import { pawnSvg } from '../../art/pawn.ts';
import { Picks, TextField } from '../../ui/fields.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { myCounter, myFace, myName } from '../credentials.ts';
import { FaceButton } from '../face/FaceButton.tsx';

/** The counter that this player last picked if it is free, or else the first that is. */
export const counterFor = (taken: Counter[]): Counter =>
  [myCounter.value ?? [], COUNTERS].flat().find((counter) => !taken.includes(counter)) ?? COUNTERS[0];

function Pawn({ counter }: { counter: Counter }) {
  const [name, face] = [tidy(myName.value), myFace.value];
  const svg = useMemo(() => pawnSvg({ name, face, counter }), [name, face, counter]);
  return <Picture class="pawn" svg={svg} alt={counter} />;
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
