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
import { Jobs, type YieldPoint, yieldInSlices } from '../platform/job';
import type { WindowServices } from './handler';
import { allHandlers } from './handlers';
import { viewJsonOf } from './view-json';

/** Only a page's own top frame, at its own address, is heard. */
export interface Page {
  contents: WebContents;
  url: string;
}

interface GateOptions {
  main: Page;
  /** It has a page only while it is open. */
  slidesWindow: { readonly page?: Page };
  roshambo: App;
  windowServices: WindowServices;
  afterCommand(): void;
}

export function push<P extends keyof Pushes>(page: WebContents, name: P, news: Pushes[P]): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(name, news);
}

function isFrom(page: Page | undefined, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === page?.contents && senderFrame?.parent === null && senderFrame.url === page.url;
}

/** The one way in. It checks the sender, the lock, the teacher code and the payload, in that order. */
export function openGate({
  main,
  slidesWindow,
  roshambo,
  windowServices,
  afterCommand,
}: GateOptions): void {
  const page = main.contents;
  const { controller, lock, room, preferences, log } = roshambo;
  const jobs = new Jobs((job, progress) => push(page, 'onProgress', { ...progress, job }));
  const handlers = allHandlers({ ...roshambo, windowServices, jobs });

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
      const work = async (yieldPoint: YieldPoint): Promise<Response<C>> =>
        handler(request, yieldPoint);
      const value = await (typeof job === 'number' ? jobs.run(job, work) : work(yieldInSlices()));
      return { ok: true, value };
    } catch (error) {
      return { ok: false, problem: explain(channel, error) };
    }
  }

  function tellPagesOfChange(): void {
    for (const each of [main, slidesWindow.page])
      if (each) push(each.contents, 'onStored', undefined);
  }

  /** Anybody may touch the wall. So it gets no view, and doesn't keep the teacher's area unlocked. */
  async function runForSlidesWindow(channel: Channel, payload: unknown): Promise<Reply<unknown>> {
    const reply = await run(channel, payload, undefined);
    if (CALLS[channel].kind === 'command') tellPagesOfChange();
    return reply;
  }

  controller.on('stored', tellPagesOfChange);
  for (const channel of CHANNELS) {
    ipcMain.handle(channel, async (event, payload, job): Promise<Reply<unknown>> => {
      if (CALLS[channel].forSlidesWindow && isFrom(slidesWindow.page, event))
        return runForSlidesWindow(channel, payload);
      if (!isFrom(main, event)) return { ok: false, problem: message('request.refused') };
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
      if (channel !== 'act') tellPagesOfChange();
      return { ...reply, view: viewJsonOf(roshambo) };
    });
  }
}
