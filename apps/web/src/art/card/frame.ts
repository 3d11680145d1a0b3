// The card stock, and the window that a numbered card's picture shows through.
import { box } from '../paths.ts';
import { CREAM, flat, line } from '../svg.ts';

export const STOCK = flat(box(0, 0, 200, 280, 14), CREAM) + line(box(0.75, 0.75, 198.5, 278.5, 13.5), 1.5, '#cbb98f');

export const WILD_WINDOW =
  'M48 10H182q8 0 8 8V210q0 8-8 8H170q-8 0-8 8v36q0 8-8 8H18q-8 0-8-8V70q0-8 8-8H30q8 0 8-8V18q0-8 10-8Z';
