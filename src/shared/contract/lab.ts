import type { Simulation } from '../lab';
import type { Summary } from '../results';
import { query } from './call';

export const LAB_CALLS = {
  simulate: query<{ simulation: Simulation }, Summary>(),
};
