import { writeFileSync } from 'node:fs';
import { ensureDependencies } from './lib/dependencies.js';
import { fail, ROOT } from './lib/run.js';
import { licenseCollector, LICENSES_FILE } from './packaging/licenses.js';

ensureDependencies();
process.chdir(ROOT);
// Imported late, because on a new machine it was installed only a moment ago.
const { build } = await import('electron-vite');

const licenses = licenseCollector();
try {
  await build({ logLevel: 'warn', plugins: [licenses.plugin] });
  writeFileSync(LICENSES_FILE, licenses.text());
} catch (error) {
  fail(`The build failed. ${error}`);
}
