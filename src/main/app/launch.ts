import type { GameFlags } from '../lessons/offer';
import type { LanguageFlags } from '../players/preferences';
import type { Connect } from '../room/protocol';
import type { StoredSettings } from '../settings/schema';

/** How the app was started. */
export interface Launch extends GameFlags, LanguageFlags {
  folder: string;
  config?: Partial<StoredSettings>;
  seed?: number;
  kiosk?: boolean;
  classFolder?: string;
  /** Starts the process that talks to the class folder. Without it, this process does. */
  connect?: Connect;
  /** This computer's name, for the teacher to find it by. */
  computerName?: string;
}
