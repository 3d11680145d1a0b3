// Wings spread up and to the left from the shoulder at the origin. Fins stand up from it.
import { darker, lighter } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, flat, group, line, mirrored, pen, shaded, shape, times, tube } from '../../svg.ts';
import { fitted, type Kit, spread } from '../kit.ts';
import { type Piece, piece } from '../pieces.ts';

const WINGS: Record<Kit['wings'], (kit: Kit) => string> = {
  none: () => '',
  feathered: (kit) =>
    pen(
      3.4,
      times(5, (index) =>
        at(
          -14 - index * 3,
          -6 - index * 7,
          shaded('M4 0C-10-14-42-12-54 0-42 12-10 12 4 0Z', index % 2 ? lighter(kit.accent, 0.3) : kit.accent, 3),
          0.7 + index * 0.11,
          index * 17 - 26,
        ),
      ),
    ) + shaded('M8 4C8-26-12-52-46-62-54-54-48-46-42-43-54-36-48-26-38-25-46-14-38-8-28-9-28 6-6 14 8 4Z', kit.coat, 4),
  leathery: (kit) =>
    shaded(
      'M4 4L-32-64Q-68-66-90-36-68-40-66-14-48-24-40 4-20-8 4 4Z',
      kit.accent,
      5,
      line('M-32-62Q-56-44-66-14M-32-62Q-42-30-40 4', 2.4, darker(kit.accent, 0.45)),
    ) + tube('M4 2Q-8-36-32-64-68-66-89-37M-32-64l3-9', 5, kit.coat),
  moth: (kit) =>
    shaded('M2 0C-30-16-66-6-60 18-52 40-14 30 2 0Z', lighter(kit.accent, 0.4), 4, flat(oval(-42, 14, 7), kit.coat)) +
    shaded('M4 0C-6-46-46-78-78-68-94-38-62-2 4 0Z', kit.accent, 5, line('M-78-68C-94-38-62-2 4 0', 15, kit.belly)) +
    pen(2.4, shape(oval(-50, -42, 12), kit.belly)) +
    flat(oval(-49, -42, 6), darker(kit.coat, 0.4)),
  gauzy: (kit) =>
    times(2, (index) =>
      at(
        0,
        0,
        shaded(
          'M4 0C-30-24-92-26-92-2-90 20-30 14 4 0Z',
          lighter(kit.accent, 0.62),
          4,
          line('M0 0L-84-3M-36-1l-18-13M-48-2l-18 12M-60-2l-14-10', 2, kit.accent),
        ),
        0.82 + index * 0.2,
        6 + index * 36,
      ),
    ),
};

const BEATS = { idle: 0, blink: 0, fierce: 10, hurt: -14, fainted: -34 };

export const wing = (kit: Kit, x: number, y: number, scale = 1, turn = 0): Piece =>
  piece('wing', [x, y], fitted(x, y, WINGS[kit.wings](kit), scale * spread(kit), turn + BEATS[kit.mood]));

/** The other wing, foreshortened on the right of the body. */
export const farWing = (kit: Kit, x: number, y: number, scale = 1, turn = 0): Piece =>
  piece(
    'wing',
    [x, y],
    group(`transform="translate(${x} ${y}) scale(.8 1)"`, mirrored(wing(kit, 0, 0, scale * 0.95, turn).drawing)),
    true,
  );

export const fin = (kit: Kit, x: number, y: number, scale = 1, turn = 0): Piece =>
  piece(
    'fin',
    [x, y],
    fitted(
      x,
      y,
      shaded(
        'M22 10C22-18 6-40-12-46-10-36-14-30-26-30-22-20-26-14-38-10-28-4-26 2-26 10Z',
        kit.accent,
        4,
        line('M10 6Q6-24-12-44M0 6Q-6-16-25-29M-10 8Q-20-6-36-10', 2, darker(kit.accent, 0.4)),
      ),
      scale,
      turn,
    ),
  );
