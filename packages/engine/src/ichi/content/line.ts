// An evolution line, written once: each stage takes after the one before, with a die more in every pool.
import type { Body, Land, Species, Tag, Type } from './almanac.ts';
import type { Trait } from './effects.ts';
import { idOf } from './ids.ts';

interface Line {
  types: Type[];
  /** HD, stamina and FD at the first stage. */
  dice: [number, number, number];
  trait: Trait;
  tags: Tag[];
  lands: Land[];
  body: Body;
  look: number;
}

/** What a stage changes holds for the later ones too. */
type Stage = [name: string, move: string, about: string, changes?: Partial<Pick<Line, 'types' | 'tags' | 'body'>>];

const lineOf =
  (kind: 'starter' | 'common' | 'rare') =>
  ({ dice: [hd, stamina, fd], ...first }: Line, ...stages: Stage[]): Species[] => {
    let form = first;
    return stages.map(([name, move, about, changes], grown) => {
      form = { ...form, ...changes };
      const next = stages[grown + 1];
      return {
        name,
        about,
        ...form,
        stats: { hd: hd + grown, stamina: stamina + grown, fd: fd + grown },
        move: idOf(move),
        stage: grown + 1,
        evolvesTo: next ? idOf(next[0]) : null,
        rare: kind === 'rare',
        starter: kind === 'starter' && grown === 0,
      };
    });
  };

export const starterLine = lineOf('starter');
export const commonLine = lineOf('common');
export const rareLine = lineOf('rare');
