import type { Creature } from '@monster-trainer/protocol/table';
import { useErrorBoundary } from 'preact/hooks';
import { gameById } from '../games.ts';
import { Lazy } from '../ui/loading.tsx';
import './creature.css';

/** A creature from a finished game, drawn by that game. One that cannot be drawn leaves a gap, and spoils no page. */
export function CreaturePicture({ ruleset, of: { picture } }: { ruleset: string; of: Creature }) {
  const [error] = useErrorBoundary(console.error);
  const load = gameById(ruleset)?.screens.creature;
  return <span class="creature">{load && !error && <Lazy key={ruleset} load={load} props={{ picture }} />}</span>;
}
