// Bundling the server, for the package, and for the tests and the benchmark that run it as a program.
import { fileURLToPath } from 'node:url';
import { type BuildEnvironmentOptions, build } from 'vite';
import manifest from '../../../package.json' with { type: 'json' };

/**
 * Writes `outDir/NAME.js` for each entry, whose path is absolute or from the server's folder. Only the root package's
 * dependencies are left to be installed.
 */
export async function bundle(
  entries: Record<string, string>,
  outDir: string,
  options: BuildEnvironmentOptions = {},
): Promise<void> {
  await build({
    root: fileURLToPath(new URL('../', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir,
      emptyOutDir: true,
      rolldownOptions: {
        // Threads look for their entry beside the code that starts them, so every file is in the one folder.
        input: {
          ...entries,
          'bot-thread': 'src/bots/think.ts',
          'read-thread': 'src/reading/task.ts',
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
