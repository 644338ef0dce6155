import type { KnockoutMove } from '../knockout';
import { command } from './call';

export const KNOCKOUT_CALLS = {
  knockout: command<KnockoutMove & { pin?: string }>({ changesScreen: true }),
};
