import { runApp } from './lib/app.js';
import { requireDisplay } from './lib/display.js';
import { node } from './lib/run.js';

const args = process.argv.slice(2);
requireDisplay(args);
node('scripts/build.js');
runApp(args, process.env.INIT_CWD);
