// The day's encounter: a roll on a weighted table, and then a draw from the lore.

import { seasonOf } from '../calendar.ts';
import { entryOf } from '../content/almanac.ts';
import type { Encounter, EncounterKind } from '../content/lore.ts';
import { payAuthor } from '../referee/appearances.ts';
import type { Rulings } from '../rulings.ts';
import { meetCueOnTrail } from '../staging/meet-cue.ts';
import { drawCharacter, meetCharacter } from './character.ts';
import { type ExpeditionContext, wholeParty } from './context.ts';
import { groundOf } from './ground.ts';
import { lookOf, meet } from './meeting.ts';
import { askPlots, PLOTS } from './plots/index.ts';
import type { Happening } from './rulings.ts';
import { anyOf, inSix, oneOf, rollWeighted } from './tables.ts';
import { meetWild } from './wild.ts';

const PEOPLE: EncounterKind[] = ['homesteader', 'trainer', 'bandits'];

function encountersHere({ move, expedition }: ExpeditionContext, wanted: (encounter: Encounter) => boolean): string[] {
  const season = seasonOf(move.before.month);
  return Object.entries(move.before.lore.encounters)
    .filter(([, each]) => wanted(each) && each.where.includes(expedition.scenery))
    .filter(([, { seasons }]) => seasons?.includes(season) ?? true)
    .map(([id]) => id);
}

/** One that nobody of the party has met, or else the one met longest ago, if that is long enough. */
function drawFresh(context: ExpeditionContext, ids: string[]): string | undefined {
  const { move } = context;
  const { month, rulings } = move.before;
  const party = wholeParty(context);
  const metIn = (id: string) =>
    Math.max(...party.map(({ trainer }) => trainer.knows.met[id] ?? Number.NEGATIVE_INFINITY));
  const earliest = Math.min(month - rulings.freshMonths, ...ids.map(metIn));
  return anyOf(
    move.unseen,
    ids.filter((id) => metIn(id) === earliest),
  );
}

/** A place's own hazards come again, but once on an expedition is enough. */
function drawHazard(context: ExpeditionContext): string | undefined {
  const { tried } = context.expedition.hidden;
  const ids = groundOf(context)
    .hazards.map(({ id }) => id)
    .filter((id) => !tried.includes(id));
  return drawFresh(context, ids) ?? anyOf(context.move.unseen, ids);
}

export function meetEncounter(context: ExpeditionContext, id: string): void {
  const { move } = context;
  const encounter = entryOf(move.before.lore.encounters, id);
  for (const { trainer } of wholeParty(context)) trainer.knows.met[id] = move.before.month;
  context.expedition.hidden.tried.push(id);
  meet(context, encounter.kind, id, encounter, PEOPLE.includes(encounter.kind) ? lookOf(id) : null);
  if (encounter.author === undefined) return;
  payAuthor(move, encounter.author, 'encounter', encounter.title);
  delete entryOf(move.edit('lore', 'encounters'), id).author;
}

/** A design that has yet to appear goes ahead of the table, so that its author sees it soon. */
function meetDesign(context: ExpeditionContext): boolean {
  const { move } = context;
  const { lore, rulings } = move.before;
  const waiting = [
    ...encountersHere(context, ({ author }) => author !== undefined).map((id) => () => meetEncounter(context, id)),
    ...Object.entries(lore.characters)
      .filter(([, { author }]) => author !== undefined)
      .map(([id]) => meetCharacter.bind(null, context, id)),
  ];
  if (waiting.length === 0 || !inSix(move.unseen, rulings.designChance)) return false;
  oneOf(move.unseen, waiting)();
  return true;
}

/** False if nothing of the kind is to be found here. */
function happen(context: ExpeditionContext, happening: Happening): boolean {
  if (happening === 'quiet') return false;
  if (happening === 'wild') {
    meetWild(context);
    return true;
  }
  if (happening === 'character') {
    const id = drawCharacter(context);
    if (id) meetCharacter(context, id);
    return id !== undefined;
  }
  // A kind that has run dry gives way to an obstacle or a trap, and when those have too, the day is quiet.
  const id =
    (happening === 'hazard'
      ? drawHazard(context)
      : drawFresh(
          context,
          encountersHere(context, ({ kind }) => kind === happening),
        )) ??
    drawFresh(
      context,
      encountersHere(context, ({ kind }) => kind === 'obstacle' || kind === 'trap'),
    );
  if (id) meetEncounter(context, id);
  return id !== undefined;
}

/** Whether there is an encounter for the player to deal with. */
export function rollEncounter(context: ExpeditionContext, table: keyof Rulings['happenings']): boolean {
  const { move } = context;
  if (meetCueOnTrail(context)) return true;
  const staged = askPlots((plot) => plot.sceneFor?.(context));
  if (staged) meet(context, staged.kind, staged.id, staged.scene, staged.look);
  if (staged || meetDesign(context)) return true;
  const weights = PLOTS.reduce(
    (each, plot) => plot.weigh?.(context, each) ?? each,
    move.before.rulings.happenings[table],
  );
  return happen(context, rollWeighted(move.unseen, weights).row);
}
