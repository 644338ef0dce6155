import { withPlainDigits } from '../../shared/folding';
import { type Message, message, sentences } from '../../shared/i18n';
import { PIN } from '../../shared/settings';
import { UserError } from '../platform/errors';
import type { Log } from '../platform/log';
import type { LocalState } from '../settings/local-state';
import type { SettingsStore } from '../settings/store';
import { hashPin, pinMatches, secondsToWait } from './pin';

const waitFor = (seconds: number): Message => message('pin.wait', { seconds });

function readPin(typed: string): string {
  const pin = withPlainDigits(typed.trim());
  if (!PIN.test(pin)) throw new UserError(message('pin.format'));
  return pin;
}

/** Whether this is a kiosk, and whether the teacher is in. */
export class TeacherLock {
  #kiosk: boolean;
  #teacherOpen = false;

  constructor(
    private readonly settings: SettingsStore,
    private readonly state: LocalState,
    private readonly log: Log,
    kioskFlag: boolean,
  ) {
    this.#kiosk = kioskFlag || settings.values.kiosk;
  }

  get kiosk(): boolean {
    return this.#kiosk;
  }

  get teacherOpen(): boolean {
    return this.#teacherOpen;
  }

  /** A PIN that was lost is none: only a kiosk stays locked without one. */
  get hasPin(): boolean {
    const { pinHash } = this.settings.values;
    return pinHash !== null && pinHash !== 'lost';
  }

  /** The teacher's tools need no PIN: their area is open, or nothing guards it. */
  get unlocked(): boolean {
    return this.#teacherOpen || (!this.#kiosk && !this.hasPin);
  }

  /** A pupil is at a kiosk, and must not reach the system's windows or another pupil's things. */
  get confined(): boolean {
    return this.#kiosk && !this.#teacherOpen;
  }

  get needsPin(): boolean {
    return this.#kiosk && this.settings.values.pinHash === null;
  }

  get showsClassResults(): boolean {
    return this.unlocked || this.settings.values.classResults;
  }

  requireUnlocked(): void {
    if (!this.unlocked) throw new UserError(message('pin.locked'));
  }

  requireUnconfined(): void {
    if (this.confined) throw new UserError(message('pin.locked'));
  }

  open(pin: string): void {
    this.confirm(pin);
    this.#teacherOpen = true;
  }

  /** For one action of the teacher's outside their area. */
  confirm(pin: string): void {
    if (!this.unlocked) this.#check(pin);
  }

  close(): void {
    this.#teacherOpen = false;
  }

  setPin(typed: string): void {
    if (!this.needsPin) this.requireUnlocked();
    this.#requireChangeablePin();
    const pinHash = hashPin(readPin(typed));
    try {
      this.settings.commit({ pinHash });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(sentences(message('pin.notSaved'), error.detail));
    }
    this.state.update({ wrongPins: 0 });
    this.log('PIN set');
  }

  enterForThisRun(): void {
    this.#kiosk = true;
    this.log('kiosk entered');
  }

  forgetPin(): void {
    this.#requireChangeablePin();
    this.settings.forgetPin();
    this.state.update({ wrongPins: 0 });
    this.log('PIN reset from the command line');
  }

  /** Whoever enters the kiosk must be able to leave it: they show the PIN, or choose a new one. */
  setKiosk(on: boolean, pin = ''): void {
    const lost = this.settings.values.pinHash === 'lost';
    if (on && this.hasPin) this.#check(pin);
    this.settings.update(lost ? { kiosk: on, pinHash: null } : { kiosk: on });
    this.#kiosk = on;
    this.close();
    this.log(on ? 'kiosk entered' : 'kiosk left');
  }

  #requireChangeablePin(): void {
    const key = 'pinHash';
    if (this.settings.fixed.includes(key)) throw new UserError(message('settings.fixed', { key }));
  }

  #secondsLeft(): number {
    const { wrongPins, lastWrongPin } = this.state.values;
    // A clock that was set back starts the wait again; otherwise it could last for years.
    if (lastWrongPin > Date.now()) this.state.update({ lastWrongPin: Date.now() });
    const waited = (Date.now() - this.state.values.lastWrongPin) / 1000;
    return Math.ceil(secondsToWait(wrongPins) - waited);
  }

  #check(typed: string): void {
    const { pinHash } = this.settings.values;
    if (pinHash === 'lost') throw new UserError(message('pin.lost'));
    // What can't be a PIN costs no try, so a leaned-on keyboard doesn't lock the teacher out.
    const pin = readPin(typed);
    const wait = this.#secondsLeft();
    if (wait > 0) throw new UserError(waitFor(wait));

    if (pinMatches(pin, pinHash ?? '')) return this.state.update({ wrongPins: 0 });
    const wrongPins = this.state.values.wrongPins + 1;
    this.state.update({ wrongPins, lastWrongPin: Date.now() });
    this.log('wrong PIN');
    const next = secondsToWait(wrongPins);
    throw new UserError(sentences(message('pin.wrong'), ...(next > 0 ? [waitFor(next)] : [])));
  }
}
