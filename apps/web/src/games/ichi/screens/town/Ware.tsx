// A thing on a shelf or in storage. Its height never changes, so that no other row's button slides under a finger.
import type { Command, Thing } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { thingAbout, thingName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import './town.css';

/** Every thing that has been listed since the list was opened. One that runs out keeps its row. */
export function useSteadyRows(things: Thing[]): Thing[] {
  const rows = useRef<Thing[]>([]);
  rows.current = [...new Set([...rows.current, ...things])];
  return rows.current;
}

interface WareProps {
  campaign: CampaignContext;
  thing: Thing;
  /** How many the player has, and where. */
  held: string;
  /** Why it cannot be had, in place of `held`. */
  shut?: string | null;
  children: ComponentChildren;
}

const countIn = (command: Command, thing: Thing): number =>
  'count' in command && command.thing === thing ? command.count : 0;

export function Ware({ campaign: { open, unanswered }, thing, held, shut, children }: WareProps) {
  const waiting = unanswered.reduce((sum, command) => sum + countIn(command, thing), 0);
  return (
    <li class="ware stocked">
      <ThingIcon thing={thing} almanac={open.almanac} />
      <p>
        <b>{thingName(open.almanac, thing)}</b> <span class="aside">{thingAbout(open.almanac, thing)}</span>
      </p>
      <div class="ware-counter">
        <p class="ware-note">
          <span>{held}</span>
          {waiting > 0 ? <span>{waiting} on the way…</span> : shut && <span class="ware-shut">{shut}</span>}
        </p>
        {children}
      </div>
    </li>
  );
}
