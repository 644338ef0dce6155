import type { Command, Reply, Request, Response } from '../../shared/contract';
import type { TeacherView } from '../../shared/contract/teacher';
import type { Message } from '../../shared/i18n';
import type { Progress } from '../../shared/progress';
import type { Settings } from '../../shared/settings';
import { command, type RequestArgs } from '../app/calls';
import { Live } from '../app/live.svelte';
import { t } from '../ui/language.svelte';
import type { PageId } from './sections';

/** The teacher's settings as the main process last gave them, and the latest thing it said. */
export class TeacherStore {
  readonly live = new Live('teacherView');
  readonly room = new Live('roomStatus');
  /** No page is drawn until it has come. */
  view = $derived(this.live.value as TeacherView);
  reply = $state.raw<Reply<Message | undefined>>();
  /** Set while a long command runs. `done` is missing until it reports. */
  working = $state.raw<{ done?: number }>();

  page = $state<PageId>('lesson');
  /** The lesson on which the charts open. */
  lesson = $state<string>();

  open(page: PageId, lesson?: string): void {
    this.page = page;
    this.lesson = lesson;
    this.reply = undefined;
  }

  /** Shows what a command said. */
  async report(sent: Promise<Reply<Message | undefined>>): Promise<void> {
    this.reply = await sent;
  }

  /** Runs a long command, and shows how far it is. A second press meanwhile does nothing. */
  async work<C extends Command>(name: C, request?: Request<C>): Promise<Response<C> | undefined> {
    if (this.working) return undefined;
    this.working = {};
    this.reply = undefined;
    const onprogress = ({ done }: Progress): void => void (this.working = { done });
    const reply = await command(name, ...([request] as RequestArgs<C>), { onprogress });
    this.working = undefined;
    if (reply.ok) return reply.value;
    this.reply = reply;
    return undefined;
  }

  /** Adds how far a deletion reaches. */
  deletionQuestion(question: string): string {
    return this.view.classFolder ? `${question} ${t('teacher.lessons.deletesInRoom')}` : question;
  }

  say(said?: Message): void {
    if (said) this.reply = { ok: true, value: said };
  }

  set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    // Shown at once, so that a second quick change builds on this one.
    this.view = { ...this.view, settings: { ...this.view.settings, [key]: value } };
    void this.report(command('changeSettings', { [key]: value }));
  }
}
