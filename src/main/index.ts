import { keepCompiledCode } from './electron/compile-cache';
import { onUnexpectedError } from './electron/unexpected';

// Until the app is loaded there is no catalogue to make a sentence from.
onUnexpectedError((error) => {
  console.error(String(error));
  process.exit(1);
});
// Node calls its SQLite module experimental, and would say so in the user's terminal.
process.removeAllListeners('warning');
keepCompiledCode();
// The bundle's imports are plain `require` calls, so this runs before Electron is ready.
void import('./start').then(({ start }) => start());
