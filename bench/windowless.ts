// Programs that run the app's own code with no window. They need Electron's Node, for SQLite.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';

/** Bundled once, since hundreds may be started. Gives the program's path. */
export async function bundle(entry: string, outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      outDir,
      target: 'node24',
      ssr: join(import.meta.dirname, entry),
      rolldownOptions: { output: { entryFileNames: 'main.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  return join(outDir, 'main.mjs');
}

export function startWindowless(program: string, args: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(
    process.env.ELECTRON_EXEC_PATH ?? '',
    ['--disable-warning=ExperimentalWarning', program, ...args],
    { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } },
  );
  child.stderr.on('data', (text) => process.stderr.write(text));
  return child;
}
