import './meter.css';

/** How full something is. It only decorates: the number is for the caller to give. */
export const Meter = ({ share, colour }: { share: number; colour?: string }) => (
  <span class="meter" aria-hidden="true" style={{ '--share': Math.min(1, share), '--fill': colour }} />
);

export function HealthMeter({ left, most }: { left: number; most: number }) {
  return <Meter share={left / most} colour={left * 3 <= most ? 'var(--berry)' : 'var(--leaf)'} />;
}
