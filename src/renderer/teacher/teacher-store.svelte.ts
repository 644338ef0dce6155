import type { Reply } from '../../shared/contract';
import type { TeacherView } from '../../shared/contract/teacher';
import type { Message } from '../../shared/i18n';
import type { Settings } from '../../shared/settings';
import { command } from '../app/calls';
import { Live } from '../app/live.svelte';

export const SECTIONS = [
  'lesson',
  'results',
  'lessons',
  'classes',
  'room',
  'robots',
  'games',
  'look',
  'kiosk',
] as const;
export type Section = (typeof SECTIONS)[number];

/** The teacher's settings as the main process last gave them, and the latest thing it said. */
export class TeacherStore {
  readonly live = new Live('teacherView');
  readonly folder = new Live('folderStatus');
  /** No section is drawn until it has come. */
  view = $derived(this.live.value as TeacherView);
  reply = $state.raw<Reply<Message | undefined>>();

  section = $state<Section>('lesson');
  /** The lesson on which Results open. */
  lesson = $state<string>();

  open(section: Section, lesson?: string): void {
    [this.section, this.lesson, this.reply] = [section, lesson, undefined];
  }

  /** Shows what a command said. */
  async report(sent: Promise<Reply<Message | undefined>>): Promise<void> {
    this.reply = await sent;
  }

  set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    // Shown at once, so that a second quick change builds on this one.
    this.view = { ...this.view, settings: { ...this.view.settings, [key]: value } };
    void this.report(command('changeSettings', { [key]: value }));
  }
}
