import { type Almanac, type Inventory, PACK_SLOTS, type Thing } from '@monster-trainer/engine/ichi';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { thingName } from '../../words/terms.ts';
import { slotsOf } from './slots.ts';

interface PackProps {
  almanac: Almanac;
  pack: Inventory;
  /** Without it, the slots are only to be looked at. */
  onOpen?(thing: Thing): void;
}

export function Pack({ almanac, pack, onOpen }: PackProps) {
  const slots = slotsOf(pack);
  return (
    <ul class={`pack${onOpen ? '' : ' strip'}`} aria-label={`Pack: ${slots.length} of ${PACK_SLOTS} slots filled`}>
      {Array.from({ length: PACK_SLOTS }, (_, at) => {
        const slot = slots[at];
        if (!slot) return <li key={at} aria-hidden="true" />;
        const name = `${thingName(almanac, slot.thing)}${slot.count > 1 ? ` × ${slot.count}` : ''}`;
        const face = (
          <>
            <ThingIcon thing={slot.thing} almanac={almanac} />
            {slot.count > 1 && <b>{slot.count}</b>}
          </>
        );
        return (
          <li key={at} title={name}>
            {onOpen ? (
              <button type="button" aria-label={name} onClick={() => onOpen(slot.thing)}>
                {face}
              </button>
            ) : (
              <span role="img" aria-label={name}>
                {face}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
