// Version 3 of the trail, as everyone sees it: notices list their skills, and the rulings gain drills and staged threats.
import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import { remembering } from '../remembering.ts';

interface OldCall {
  kind: string;
  tag?: string;
  thanks?: string;
}

/** A notice from before has no scene of its own: a plea keeps its one skill, and a threat is given stages when answered. */
function upgradeCall(call: OldCall): object {
  if (call.kind === 'threat') return { ...call, title: '', text: '', scene: null, tags: [] };
  if (call.kind !== 'homesteader') return call;
  const { tag, thanks: _, ...rest } = call;
  return { ...rest, scene: null, tags: [tag] };
}

const NEW_RULINGS = {
  freshMonths: 18,
  drillPrice: 100,
  fallShare: 0.5,
  pleaTries: 2,
  hiredHelp: 400,
  wearShare: 0.25,
  mostFury: 4,
};

const withRulings = remembering(({ recentEncounters: _, ...kept }: { recentEncounters?: number }) => ({
  ...kept,
  ...NEW_RULINGS,
}));
const upgradeCalls = remembering((calls: Record<string, OldCall>) => mapped(calls, upgradeCall));

/** The parts that the state and the public view share. */
export function upgradeBoard(older: object): object {
  const { rulings, calls } = older as { rulings: { recentEncounters?: number }; calls: Record<string, OldCall> };
  return { ...older, rulings: withRulings(rulings), calls: upgradeCalls(calls) };
}

export const trailShown: Upgrade = {
  open: upgradeBoard,
  event: (event) => [
    event.type === 'callPosted' && 'call' in event ? { ...event, call: upgradeCall(event.call as OldCall) } : event,
  ],
};
