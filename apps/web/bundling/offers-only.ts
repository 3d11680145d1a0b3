// A rule is one object, so a bundler that keeps its `offer` for the page's buttons also keeps all that plays it out.
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

/** The parts of a rule that only the dispatcher calls. */
const PLAYING_OUT = ['resolve', 'veto', 'expired'];

const nameOf = (property: ESTree.ObjectPropertyKind) =>
  property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : '';

function withoutPlayingOut(code: string): string {
  const cuts: ESTree.Span[] = [];
  new Visitor({
    ObjectExpression({ properties, end }) {
      if (!properties.some((property) => nameOf(property) === 'resolve')) return;
      for (const [index, property] of properties.entries())
        if (PLAYING_OUT.includes(nameOf(property)))
          cuts.push({ start: property.start, end: properties[index + 1]?.start ?? end - 1 });
    },
  }).visit(parseSync('rules.js', code).program);
  let [kept, from] = ['', 0];
  for (const { start, end } of cuts.sort((one, other) => one.start - other.start)) {
    if (start < from) continue;
    kept += code.slice(from, start);
    from = end;
  }
  return kept + code.slice(from);
}

/** For a game that only the server plays out. The build fails if a page does apply its rules. */
export function offersOnly(game: string): Plugin {
  const folder = `/packages/engine/src/${game}/`;
  return {
    name: 'offers-only',
    apply: 'build',
    transform: { filter: { id: new RegExp(folder), code: /\bresolve\b/ }, handler: withoutPlayingOut },
    renderChunk(_code, { modules }) {
      const applies = ['apply.ts', 'ruleset.ts'].map((file) => folder + file);
      for (const [id, { renderedLength }] of Object.entries(modules))
        if (renderedLength > 0 && applies.some((file) => id.endsWith(file)))
          this.error(`A page applies the rules of ${game}, of which the build keeps only the offers`);
    },
  };
}
