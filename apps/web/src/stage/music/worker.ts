// A piece takes a good part of a second to render, which would stall the page.
import { expose, transfer } from 'comlink';
import { PIECES, type PieceName } from './pieces.ts';
import { render } from './render.ts';

const studio = {
  async record(name: PieceName) {
    const recording = render(PIECES[name]);
    return transfer(
      recording,
      recording.channels.map(({ buffer }) => buffer),
    );
  },
};

export type Studio = typeof studio;

expose(studio);
