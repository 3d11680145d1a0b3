// Attacking, for a creature whose weapon grows on its head. Fangs and tusks are with the muzzles.
import { lighter } from '../../colour.ts';
import { group, line, mirrored, shaded, tube } from '../../svg.ts';
import { taper } from '../curve.ts';
import { fitted, IVORY, type Kit, weaponGrowth } from '../kit.ts';

const ridges = line('M-30-8q30 8 60-4M-30-18q30 8 60-4M-30-28q30 8 60-4', 2, '#c9a06a');

export function horns(kit: Kit): string {
  const attacking = weaponGrowth(kit);
  const scale = 0.4 + Math.min(attacking, 0.7) * 0.95 + Math.max(0, attacking - 0.7) * 0.4;
  const pair = (horn: string, near: number, far: number, y: number) =>
    fitted(far, y - 1, group('transform="scale(.85 1)"', mirrored(horn)), scale * 0.95) + fitted(near, y, horn, scale);
  switch (kit.weapon) {
    case 'horns':
      return pair(shaded('M-6 6C-28-2-28-28-12-44-12-26-4-16 10-8Q8 4-6 6Z', IVORY, 3, ridges), -13, 23, -32);
    case 'prongs':
      return pair(shaded('M-10 2Q-12-18-4-38 8-20 10 0 0 8-10 2Z', lighter(kit.accent, 0.25), 3), -6, 21, -33);
    case 'antlers': {
      const tines = ['M-4-14Q6-18 7-28', 'M-10-24Q-22-22-28-30', 'M-13-33Q-5-36-4-45'];
      const grown = tines.slice(0, 1 + Math.floor(attacking * 3.2)).join('');
      return pair(tube(`M0 0Q-4-16-12-28-16-36-18-44${grown}`, 6.5, '#e3bd86', 3.4 / scale), -7, 20, -33);
    }
    case 'ram': {
      const curl = taper([4, 2, -6, -44, -62, -16, -40, 34, -14, 12], 12, 11, 7, 1);
      return pair(
        shaded(`${curl}Z`, '#eccf9a', 3, line('M-8-22l4 22M-26-22l12 22M-44-4l24 6', 2, '#b58a55')),
        -20,
        29,
        -28,
      );
    }
    case 'spike':
      return fitted(12, -29, shaded('M-10 0L0-52 10 0Q0 8-10 0Z', IVORY, 3, ridges), scale, 12);
    case 'nasal':
      return fitted(36, 12, shaded('M-11 2Q0-16 14-40 18-14 12 2 0 8-11 2Z', IVORY, 3, ridges), scale * 0.9, 22);
    case 'tusks':
    case 'fangs':
    case 'none':
      return '';
  }
}
