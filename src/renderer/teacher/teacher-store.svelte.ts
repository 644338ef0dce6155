import type { Reply } from '../../shared/contract';
import type { TeacherView } from '../../shared/contract/teacher';
import type { Message } from '../../shared/i18n';
import type { Settings } from '../../shared/settings';
import { command, query } from '../app/calls';
import { watchFolder } from './folder-status.svelte';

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
  /** Set by `refresh`, before any section is drawn. */
  view = $state.raw() as TeacherView;
  reply = $state.raw<Reply<Message | undefined>>();

  readonly folder = watchFolder(() => this.view?.classFolder !== undefined);

  section = $state<Section>('lesson');
  /** The lesson on which Results open. */
  lesson = $state<string>();

  open(section: Section, lesson?: string): void {
    [this.section, this.lesson, this.reply] = [section, lesson, undefined];
  }

  async refresh(): Promise<void> {
    const reply = await query('teacherView');
    if (reply.ok) this.view = reply.value;
  }

  /** Shows what a command said, and what it changed. */
  async report(sent: Promise<Reply<Message | undefined>>): Promise<void> {
    this.reply = await sent;
    await this.refresh();
  }

  set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    // Shown at once, so that a second quick change builds on this one.
    this.view = { ...this.view, settings: { ...this.view.settings, [key]: value } };
    void this.report(command('changeSettings', { [key]: value }));
  }
}
