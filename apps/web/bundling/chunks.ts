// Left alone, the bundler makes a file for each set of screens that share a module. A table then takes about ninety,
// and small files compress badly. So a trial build finds what a table cannot open without, and that is put together.
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

const ENTRY = /\/src\/main\.tsx$/;
const TABLE = /\/games\/(\w+)\/screens\/\w+Table\.tsx$/;

/** These must not have to fetch a whole table for the few parts that they share with one. */
const LIGHT_PAGES = {
  home: /\/(Parade|MyClubs|Phrase)\.tsx$/,
  pages: /\/(ClubScreen|ProfileScreen|CollectionScreen|art\/Kept\w+)\.tsx$/,
};

/** The file for each module that a table needs. A module's imports are needed wherever it is, so no two form a cycle. */
function filesOf(chunks: Chunk[]): Map<string, string | undefined> {
  const holding = (screen: RegExp) => chunks.filter(({ moduleIds }) => moduleIds.some((id) => screen.test(id)));
  function neededBy(roots: Chunk[]): Set<Chunk> {
    const needed = new Set(roots);
    for (const { imports } of needed) for (const next of chunks) if (imports.includes(next.fileName)) needed.add(next);
    return needed;
  }
  const entry = neededBy(holding(ENTRY));
  const pages = Object.entries(LIGHT_PAGES).map(([name, screen]) => ({ name, needs: neededBy(holding(screen)) }));
  const tables = holding(TABLE).map((chunk) => ({
    game: chunk.moduleIds.flatMap((id) => TABLE.exec(id)?.[1] ?? [])[0],
    needs: neededBy([chunk]),
  }));

  function fileOf(id: string, chunk: Chunk): string | undefined {
    if (entry.has(chunk)) return 'site';
    const games = tables.filter(({ needs }) => needs.has(chunk)).map(({ game }) => game);
    if (games.length === 0) return undefined;
    // Shared code stays out of a game's file even if only that game's table needs it, for another's dialog may too.
    const owner = games.find((game) => new RegExp(`/(src|games)/${game}/|:${game}$`).test(id)) ?? 'table';
    const page = pages.find(({ needs }) => needs.has(chunk));
    return page ? `${owner}-${page.name}` : owner;
  }

  return new Map(chunks.flatMap((chunk) => chunk.moduleIds.map((id) => [id, fileOf(id, chunk)] as const)));
}

/** `trial` is the app's configuration without this plug-in. */
export function fewChunks(trial: InlineConfig): Plugin {
  return {
    name: 'few-chunks',
    apply: 'build',
    async config({ root }, { mode }) {
      const { output } = (await build({
        ...trial,
        root,
        mode,
        configFile: false,
        logLevel: 'error',
        build: { ...trial.build, write: false, minify: false, cssMinify: false, reportCompressedSize: false },
      })) as Rolldown.RolldownOutput;
      const files = filesOf(output.filter((file) => file.type === 'chunk'));
      const groups = [{ name: (id: string) => files.get(id), includeDependenciesRecursively: false }];
      return { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } };
    },
  };
}
