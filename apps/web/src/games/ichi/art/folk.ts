// The people of the frontier: a rival's face, under a hat that suits the country.
import { box, oval } from '../../../art/paths.ts';
import { rivalSvg, type Wardrobe } from '../../../art/rival.ts';
import { at, CREAM, flat, GOLD, line, paired, shaded, shape, WHITE } from '../../../art/svg.ts';

const stetson = (felt: string, band: string): string =>
  shaded(
    'M-38-26Q-30-15-18-20L-15-39Q-7-44 0-38 7-44 15-39L18-20Q30-15 38-26 36-8 0-11-36-8-38-26Z',
    felt,
    3,
    line('M-18-23h36', 5, band),
  );

const FRONTIER: Wardrobe = {
  hair: ['#40302e', '#40302e', '#744529', '#744529', '#c9622f', '#e9c066', '#ddd8d2', '#8f8a86'],
  hats: (trim) => [
    '',
    stetson('#b9834f', trim),
    stetson('#efe1bf', trim),
    stetson('#5c5058', GOLD),
    shaded(oval(0, -16, 36, 6), '#e5c56f', 2) +
      shaded('M-17-18C-17-40 17-40 17-18Z', '#e5c56f', 3, line('M-18-21h36', 6, trim)),
    shaded('M-16-17L-19-43H19L16-17Z', '#4d4150', 3, line('M-18-22h36', 6, trim)) +
      shaded(oval(0, -16, 28, 4.5), '#4d4150', 2),
    shaded('M-23-8C-28-38 28-38 23-8Q0-22-23-8Z', trim, 3, line('M-12-21v.1M0-25v.1M12-21v.1', 3.4, WHITE)) +
      at(24, -12, paired(shape('M0 0Q-2-10 6-12 8-4 0 0Z', trim)), 1, 70),
    shaded('M-22-14C-22-40 22-40 22-14Z', '#c9a13c', 3) +
      shape(box(-26, -17, 52, 6, 3), '#c9a13c') +
      shape(oval(0, -26, 6), CREAM) +
      flat(oval(0, -26, 3), GOLD),
  ],
};

export const faceSvg = (look: number): string => rivalSvg(look, FRONTIER);
