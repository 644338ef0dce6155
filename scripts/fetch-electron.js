import { ensureElectron } from './lib/electron.js';

ensureElectron();
