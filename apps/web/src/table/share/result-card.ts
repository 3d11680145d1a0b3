// A card of how a game ended: who won, the podium, and everybody else.
import { COUNTER_COLOURS } from '../../art/counter.ts';
import { box } from '../../art/paths.ts';
import { trophySvg } from '../../art/trophy.ts';
import { type Context2D, GOLD, inked, type Picture } from '../../stage/pixi/picture.ts';
import { type CardFacts, cardFile, draw, drawPicture, INNER, imageOf, LEFT, MIDDLE, SOFT_INK, scene } from './card.ts';
import { paragraph, write } from './lettering.ts';

export interface Finisher {
  name: string;
  place: number;
  score: string;
  /** A square drawing. */
  face: string;
  /** The best of their team. */
  creature?: Picture;
}

export interface ResultFacts extends CardFacts {
  subtitle: string;
  /** The best first. */
  finishers: Finisher[];
}

const FLOOR = 1010;
const STEP_WIDTH = 280;
/** By place: how high the step is, its colour, and the size of the creature on it. */
const STEPS = [
  { height: 290, colour: GOLD, size: 380 },
  { height: 220, colour: '#c9d4de', size: 290 },
  { height: 180, colour: '#d99a62', size: 270 },
] as const;

function confetti(context: Context2D): void {
  const colours = Object.values(COUNTER_COLOURS);
  for (let index = 0; index < 70; index++) {
    context.save();
    context.translate(LEFT + ((index * 0.618) % 1) * INNER, 290 + ((index * index * 37) % 420));
    context.rotate(index);
    inked(context, box(-10, -5, 20, 10, 2), colours[index % colours.length] ?? GOLD, 0);
    context.restore();
  }
}

async function step(context: Context2D, { name, place, score, face, creature }: Finisher, x: number): Promise<void> {
  const { height, colour, size } = STEPS[place - 1] ?? STEPS[2];
  const top = FLOOR - height;
  inked(context, box(x - STEP_WIDTH / 2, top, STEP_WIDTH, height + 30, 18), colour, 6);
  if (creature) await drawPicture(context, creature, x - size / 2, top - size * 0.92, size);
  await draw(context, face, x - 124, top + 10, 92);
  if (place === 1) {
    const cup = await imageOf(trophySvg());
    context.drawImage(cup, x + 10, top + 10, (92 * cup.width) / cup.height, 92);
  } else write(context, String(place), x + 56, top + 60, 100, { size: 76 });
  write(context, name, x, top + 126, STEP_WIDTH - 24, { size: 40 });
  write(context, score, x, top + 160, STEP_WIDTH - 24, { size: 26, prose: true });
}

export function resultCard(facts: ResultFacts): Promise<File> {
  const { title, subtitle, scenery, finishers } = facts;
  return cardFile(facts, GOLD, [subtitle, ...finishers.map(({ name }) => name)], async (context) => {
    paragraph(context, title, MIDDLE, 144, INNER, 140, { size: 76 });
    write(context, subtitle, MIDDLE, 236, INNER, { size: 34, colour: SOFT_INK, prose: true });
    const others = finishers.slice(STEPS.length);
    // With nobody to list below it, the podium's window takes the room.
    const drop = others.length > 0 ? 0 : 196;
    await scene(context, scenery, 276, FLOOR - 276 + drop, async () => {
      confetti(context);
      context.translate(0, drop);
      // The winner is painted last, and so stands in front.
      for (const index of [2, 1, 0]) {
        const finisher = finishers[index];
        const across = ([0, -1, 1][index] ?? 0) + (finishers.length === 2 ? 0.5 : 0);
        if (finisher) await step(context, finisher, MIDDLE + across * (STEP_WIDTH + 6));
      }
    });

    const columns = others.length > 6 ? 4 : Math.min(others.length, 3);
    const rows = Math.ceil(others.length / columns);
    const [width, height] = [INNER / columns, Math.min(96, 200 / rows)];
    for (const [index, { name, place, face }] of others.entries()) {
      const x = LEFT + (index % columns) * width + (columns === 1 ? 300 : 0);
      const y = 1126 + (Math.floor(index / columns) - (rows - 1) / 2) * height;
      await draw(context, face, x, y - height * 0.44, height * 0.88);
      write(context, `${place}. \u2068${name}\u2069`, x + height, y, width - height - 10, {
        size: height * 0.38,
        align: 'left',
      });
    }
  });
}
