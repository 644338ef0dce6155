#!/usr/bin/env node
// The command that `npm install --global` gives. It fetches Electron on first use, because npm
// may not run a package's install scripts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runApp } from './lib/app.js';
import { fail, ROOT } from './lib/run.js';

if (!existsSync(join(ROOT, 'out'))) {
  fail('Roshambo was installed without being built. Install it again without --ignore-scripts.');
}

const args = process.argv.slice(2);
runApp(args);
