import { runApp } from './lib/app.js';
import { node } from './lib/run.js';

const args = process.argv.slice(2);
node('scripts/build.js');
runApp(args, process.env.INIT_CWD);
