import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type } from '../app/testing';
import { pendingErasures, settleErasure } from '../erasing/pending';
import { pathsIn } from '../lessons/testing';
import { NO_PAUSE } from '../platform/job';
import { serve } from './worker/serve';

/** Computers on one class folder, in this process. Their time passes when the test says so. */
export function openRoom(classFolder = emptyFolder(), now?: Date) {
  vi.useFakeTimers({
    now,
    toFake: [
      'setTimeout',
      'clearTimeout',
      'setInterval',
      'clearInterval',
      'performance',
      ...(now ? ['Date'] : []),
    ],
  });
  const apps = [];
  const room = {
    classFolder,
    /** Every call that any of them has made to the share. */
    calls: [],
    /** While it is set, the share answers nobody. */
    frozen: undefined,
    pathOf: (...parts) => join(classFolder, 'roshambo-class', ...parts),
    copies: () => pathsIn(classFolder).filter((path) => path.endsWith('.jsonl')),
    settle: (seconds = 4) => vi.advanceTimersByTimeAsync(seconds * 1_000),
    close: () => apps.splice(0).forEach((app) => app.close()),

    async join(launch = {}, folder = emptyFolder()) {
      const connect = (onResponse) => {
        let open = true;
        return {
          async send(request) {
            room.calls.push(request);
            await room.frozen;
            if (open) onResponse(structuredClone(serve(structuredClone(request))));
          },
          close: () => (open = false),
        };
      };
      const app = openApp(folder, {
        classFolder,
        connect,
        computerName: `PC-${apps.length + 1}`,
        ...launch,
      });
      apps.push(app);
      await app.start();
      await room.settle(2);
      return app;
    },
  };
  onTestFinished(() => {
    room.close();
    vi.useRealTimers();
  });
  return room;
}

/** Ada has played two rounds on one computer, and Bo one on another. */
export async function roomOfTwo() {
  const room = openRoom();
  const [first, second] = [
    type(await room.join(), 'Ada', '1', '2'),
    type(await room.join(), 'Bo', '1'),
  ];
  await room.settle();
  return { room, first, second };
}

export const pendingAt = (app) => pendingErasures(app, NO_PAUSE);
export const skippedAt = (app) => inEnglish(app.classFolder.status.skipped).join('\n');

export async function answerErasures(app, accept) {
  for (const { id } of await pendingAt(app))
    await settleErasure(app, app.classFolder, { id, accept }, NO_PAUSE);
}
