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
import type { App } from '../app/controller';
import { describeError, UserError } from '../platform/errors';
import { Jobs, type Pause, pauseInSlices } from '../platform/job';
import type { WindowServices } from './handler';
import { allHandlers } from './handlers';
import { viewJsonOf } from './view-json';

interface GateOptions {
  page: WebContents;
  /** Only the page's own top frame, at this address, is heard. */
  url: string;
  roshambo: App;
  windowServices: WindowServices;
  afterCommand(): void;
}

export function push<P extends keyof Pushes>(page: WebContents, name: P, news: Pushes[P]): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(name, news);
}

/** The one way in. It checks the sender, the lock, the teacher code and the payload, in that order. */
export function openGate({ page, url, roshambo, windowServices, afterCommand }: GateOptions): void {
  const { controller, lock, room, preferences, log } = roshambo;
  const jobs = new Jobs((job, progress) => push(page, 'onProgress', { ...progress, job }));
  const handlers = allHandlers({ ...roshambo, windowServices, jobs });

  function isFromPage({ sender, senderFrame: frame }: IpcMainInvokeEvent): boolean {
    return sender === page && frame?.parent === null && frame.url === url;
  }

  function admit<C extends Channel>(channel: C, payload: unknown): Request<C> {
    const { teacher, teacherInKiosk, changesRoom, request = v.undefined() } = CALLS[channel];
    if (teacher) lock.requireUnlocked();
    if (teacherInKiosk) lock.requireUnconfined();
    if (changesRoom) room.requireCanChange();
    const { success, output } = v.safeParse(request, payload);
    if (!success) throw new UserError(message('request.refused'));
    return output;
  }

  function explain(channel: Channel, error: unknown): Message {
    if (error instanceof UserError) return error.detail;
    log(`${channel} failed: ${describeError(error)}`);
    return message('request.failed');
  }

  async function run<C extends Channel>(
    channel: C,
    payload: unknown,
    job: unknown,
  ): Promise<Reply<Response<C>>> {
    try {
      controller.checkTime();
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
        await preferences.loadLanguage();
        controller.afterCommand();
        afterCommand();
      } catch (error) {
        // The page must get its view even so, or every key from here on would be stale.
        log(`after ${channel} failed: ${describeError(error)}`);
      }
      // Settings and notices are not in the store, but screens show them as stored things.
      if (channel !== 'act') push(page, 'onStored', undefined);
      return { ...reply, view: viewJsonOf(roshambo) };
    });
  }
}
