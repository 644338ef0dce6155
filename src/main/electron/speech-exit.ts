import { app } from 'electron';
import type { App } from '../app/controller';

/**
 * On Linux, Chromium's own shutdown waits for speech-dispatcher, which can hang when there is no
 * sound card. So a run that has read aloud ends as soon as the app has closed its files.
 * Returns a function that follows the preferences.
 */
export function exitDespiteSpeech({ preferences }: App): () => void {
  let hasReadAloud = false;
  app.on('quit', (_event, exitCode) => {
    if (process.platform !== 'linux' || !hasReadAloud) return;
    app.releaseSingleInstanceLock();
    // Electron's `process.exit` goes through that shutdown. Node's own last step doesn't.
    (process as unknown as { reallyExit(code: number): never }).reallyExit(exitCode);
  });
  return () => void (hasReadAloud ||= preferences.values.readAloud);
}
