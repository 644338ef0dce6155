import { message } from '../../../shared/i18n';
import { command, query } from '../../app/calls';
import type { TeacherStore } from '../teacher-store.svelte';

async function currentCode(): Promise<string | undefined> {
  const reply = await query('teacherCode');
  return reply.ok ? reply.value : undefined;
}

/** The steps of setting up a room, and the dialog that each one leads to. */
export class RoomSetUp {
  /** The teacher code, while it is on the screen. */
  shownCode = $state<string>();
  /** The chosen folder, if another room is in it. */
  otherRoom = $state<string>();
  /** A pupil's computer has loaded the settings, and waits for the PIN. */
  isJoining = $state(false);
  /** The settings file has been saved since the code was made. */
  hasSaved = $state(false);

  constructor(private readonly area: TeacherStore) {}

  chooseFolder(): Promise<void> {
    return this.#useFolder('chooseClassFolder');
  }

  /** In the folder that is already set. */
  setUpAgain(): Promise<void> {
    this.area.open('room');
    return this.#useFolder('setUpRoom');
  }

  async showCode(): Promise<void> {
    this.shownCode = await currentCode();
  }

  async makeNewCode(): Promise<void> {
    const before = await currentCode();
    this.area.say(await this.area.work('makeNewCode'));
    await this.#showCodeIfNew(before);
  }

  onJoinedAsTeacher(): void {
    this.otherRoom = undefined;
    this.area.say(message('setUp.joined'));
  }

  async saveSettings(): Promise<void> {
    await this.area.report(command('saveSettingsFile'));
    this.hasSaved ||= this.area.reply?.ok === true;
  }

  async loadSettings(): Promise<void> {
    const { area } = this;
    await area.report(command('loadSettingsFile'));
    await area.live.refresh();
    this.isJoining = area.reply?.ok === true && area.view?.hasPin && !area.view.kiosk;
  }

  async #useFolder(name: 'chooseClassFolder' | 'setUpRoom'): Promise<void> {
    this.otherRoom = undefined;
    const before = await currentCode();
    const chosen = await this.area.work(name);
    if (chosen?.hasOtherRoom) this.otherRoom = chosen.path;
    else await this.#showCodeIfNew(before);
  }

  /** A step that failed half way may have made a code too, and the teacher must still get it. */
  async #showCodeIfNew(before?: string): Promise<void> {
    const code = await currentCode();
    if (code === undefined || code === before) return;
    this.shownCode = code;
    this.hasSaved = false;
  }
}
