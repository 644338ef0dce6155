import { type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import * as v from 'valibot';
import {
  CALLS,
  type Channel,
  type Pushes,
  type Reply,
  type Request,
  type Response,
} from '../../shared/contract';
import { CHANNELS } from '../../shared/contract/channels';
import { type Message, message } from '../../shared/i18n';
import type { AppController } from '../app/controller';
import { describeError } from '../electron/unexpected';
import { UserError } from '../platform/errors';
import { Jobs, type Pause, pauseInSlices } from '../platform/job';
import type { WindowServices } from './handler';
import { allHandlers } from './handlers';
import { viewJsonOf } from './view-json';

interface GateOptions {
  page: WebContents;
  /** Only the page's own top frame, at this address, is heard. */
  url: string;
  controller: AppController;
  windowServices: WindowServices;
  afterCommand(): void;
}

export function push<P extends keyof Pushes>(page: WebContents, name: P, news: Pushes[P]): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(name, news);
}

/** Nothing announces that the class folder has gone, or that a pause has a minute less to run. */
function watchRoom({ classFolder, pause }: AppController, onChange: () => void): void {
  const state = (): string => JSON.stringify([classFolder.status, pause.minutesLeftInRoom]);
  let before = state();
  setInterval(() => {
    const now = state();
    if (now !== before) onChange();
    before = now;
  }, 1_000).unref();
}

/** The one way in. It checks the sender, the lock and the payload, in that order. */
export function openGate({
  page,
  url,
  controller,
  windowServices,
  afterCommand,
}: GateOptions): void {
  const jobs = new Jobs((job, progress) => push(page, 'onProgress', { ...progress, job }));
  const onStored = (): void => push(page, 'onStored', undefined);
  controller.onPooled = onStored;
  watchRoom(controller, onStored);
  const handlers = allHandlers({ controller, windowServices, jobs });

  function isFromPage({ sender, senderFrame: frame }: IpcMainInvokeEvent): boolean {
    return sender === page && frame?.parent === null && frame.url === url;
  }

  function admit<C extends Channel>(channel: C, payload: unknown): Request<C> {
    const { teacher, teacherInKiosk, request = v.undefined() } = CALLS[channel];
    if (teacher) controller.lock.requireUnlocked();
    if (teacherInKiosk) controller.lock.requireUnconfined();
    const { success, output } = v.safeParse(request, payload);
    if (!success) throw new UserError(message('request.refused'));
    return output;
  }

  function explain(channel: Channel, error: unknown): Message {
    if (error instanceof UserError) return error.detail;
    controller.log(`${channel} failed: ${describeError(error)}`);
    return message('request.failed');
  }

  async function run<C extends Channel>(
    channel: C,
    payload: unknown,
    job: unknown,
  ): Promise<Reply<Response<C>>> {
    try {
      const handler = handlers[channel];
      const request = admit(channel, payload);
      const work = async (pause: Pause): Promise<Response<C>> => handler(request, pause);
      const value = await (typeof job === 'number' ? jobs.run(job, work) : work(pauseInSlices()));
      return { ok: true, value };
    } catch (error) {
      return { ok: false, problem: explain(channel, error) };
    }
  }

  for (const channel of CHANNELS) {
    ipcMain.handle(channel, async (event, payload, job): Promise<Reply<unknown>> => {
      if (!isFromPage(event)) return { ok: false, problem: message('request.refused') };
      const reply = await run(channel, payload, job);
      if (CALLS[channel].kind === 'query') return reply;
      try {
        await controller.preferences.loadLanguage();
        controller.afterCommand();
        afterCommand();
      } catch (error) {
        // The page must get its view even so, or every key from here on would be stale.
        controller.log(`after ${channel} failed: ${describeError(error)}`);
      }
      if (channel !== 'act') onStored();
      return { ...reply, view: viewJsonOf(controller) };
    });
  }
}
