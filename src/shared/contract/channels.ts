// All that the preload and the page need of the contract as they run. Their builds hold these
// values ready-made, so that neither loads the schemas: see electron.vite.config.ts.
import { CALLS, type Channel } from '.';

export const CHANNELS = Object.keys(CALLS) as Channel[];

export const SCREEN_CHANGING = CHANNELS.filter((channel) => CALLS[channel].changesScreen);
