// Bundling the server, for the package, and for the tests and the benchmark that run it as a program.
import { fileURLToPath } from 'node:url';
import { type BuildEnvironmentOptions, build, normalizePath, type Plugin } from 'vite';
import manifest from '../../../package.json' with { type: 'json' };

/** Gives `file` to whatever imports the module `name` of this folder. The file itself may import the real one. */
function standIn(name: string, file: string): Plugin {
  const real = normalizePath(fileURLToPath(new URL(name, import.meta.url)));
  return {
    name: `stand-in-for-${name}`,
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(`/${name}`) || importer === file) return null;
      return (await this.resolve(source, importer))?.id === real ? file : null;
    },
  };
}

export interface BundleOptions extends BuildEnvironmentOptions {
  /** The absolute path of a file that takes the place of games.ts, in the server and in its threads. */
  games?: string;
  /** The same for secrets.ts. */
  secrets?: string;
}

/**
 * Writes `outDir/NAME.js` for each entry, whose path is absolute or from the server's folder. Only the root package's
 * dependencies are left to be installed.
 */
export async function bundle(
  entries: Record<string, string>,
  outDir: string,
  { games, secrets, ...options }: BundleOptions = {},
): Promise<void> {
  await build({
    root: fileURLToPath(new URL('../', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    plugins: Object.entries({ games, secrets }).map(
      ([name, file]) => file !== undefined && standIn(`${name}.ts`, normalizePath(file)),
    ),
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir,
      emptyOutDir: true,
      rolldownOptions: {
        // Threads and the reading process look for their entry beside the code that starts them, so every file is in the one folder.
        input: {
          ...entries,
          'bot-thread': 'src/bots/decide.ts',
          'read-process': 'src/reading/task.ts',
          'tunnel-keeper': 'src/share/tunnel-keeper.js',
          'sqlite-thread': 'src/store/sqlite-thread.js',
        },
        // Colyseus asks for @pm2/io, and does without it.
        external: [...Object.keys(manifest.dependencies), '@pm2/io'],
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
      ...options,
    },
  });
}
