import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, kill, openApp, type } from '../app/testing';
import { addClass, pathsIn, start } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { openLine } from './line';
import { serve } from './worker/serve';

const FAKED = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'];
export const DAY_MS = 86_400_000;

export function copyOf(folder) {
  const copy = emptyFolder();
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

/** Computers on one class folder, in this process. Their time passes when the test says so.
 * Without `polls`, each syncs only when it is told to. */
export function openRoom(
  classFolder = emptyFolder(),
  now = new Date(2027, 0, 12, 9),
  { polls = true } = {},
) {
  vi.useFakeTimers({ now, toFake: FAKED });
  onTestFinished(() => vi.useRealTimers());
  let computers = 0;

  function open(launch, folder) {
    const link = {
      /** While it is set, this computer can't find the class folder. */
      isCutOff: false,
      /** Hears each call to the share, and may give a problem in place of its answer. */
      onCall: undefined,
    };
    const connect = (onResponse) => {
      let isOpen = true;
      return {
        async send(request) {
          room.calls.push(request);
          await room.frozen;
          const problem = link.onCall?.(request);
          if (problem) return onResponse({ id: request.id, problem });
          const args = link.isCutOff
            ? [`${classFolder}-gone`, ...request.args.slice(1)]
            : request.args;
          if (isOpen) onResponse(serve({ ...request, args }));
        },
        close: () => (isOpen = false),
      };
    };
    computers += 1;
    const app = openApp(folder, { computerName: `PC-${computers}`, ...launch, folder, connect });
    return Object.assign(app, { link });
  }

  async function started(app) {
    if (!polls) return app;
    await app.start();
    await room.settle(2);
    return app;
  }

  const room = {
    classFolder,
    /** Every call that any of them has made to the share. */
    calls: [],
    /** While it is set, the share answers nobody. */
    frozen: undefined,
    code: undefined,
    keys: undefined,
    settle: (seconds = 6) => vi.advanceTimersByTimeAsync(seconds * 1_000),
    /** The clock moves and no timer runs, as when every computer sleeps. */
    skip: (ms) => vi.setSystemTime(Date.now() + ms),
    pathOf: (...parts) => join(classFolder, 'roshambo-room', ...parts),
    logs: (...parts) => pathsIn(room.pathOf(...parts)),
    /** All that the folder says to somebody with the room key. */
    decrypted: () =>
      pathsIn(classFolder)
        .flatMap((path) => readFileSync(path, 'latin1').split('\n'))
        .map((line) => JSON.stringify(openLine(room.keys, line)))
        .join('\n'),

    /** The first sets the room up, and any other types its code. */
    async teacher(launch = {}, folder = emptyFolder()) {
      const app = open(launch, folder);
      await app.upgrade();
      const { hasOtherRoom } = await app.setUp.use(classFolder, NEVER_YIELD);
      if (hasOtherRoom) await app.setUp.useCode(room.code, true);
      room.code = app.room.code;
      room.keys = app.room.keys;
      return started(app);
    },

    async pupil(launch = {}, folder = emptyFolder()) {
      const app = open(launch, folder);
      app.changeSettings({ classFolder, roomKey: room.keys.roomKey });
      if (app.lock.needsPin) app.lock.setPin('2468');
      return started(app);
    },

    /** Starts a computer that has been set up before, or a copy of one. */
    startAgain: ({ launch }, folder = launch.folder) => started(open(launch, folder)),

    async quit(app) {
      await app.close();
      kill(app);
    },
  };
  return room;
}

export const skippedAt = (app) => inEnglish(app.room.status.skipped).join('\n');

/** Adaeze has played two rounds on one pupil's computer, and Bodhi one on another. */
export async function playedLesson(plan = {}) {
  const room = openRoom();
  const teacher = await room.teacher();
  const [left, right] = [await room.pupil(), await room.pupil()];
  start(teacher, {
    label: 'Tuesday',
    classId: addClass(teacher, '7B', 'Adaeze', 'Bodhi').id,
    ...plan,
  });
  await room.settle(2);
  type(left, 'Adaeze', '1', '2');
  type(right, 'Bodhi', '1');
  await room.settle(2);
  return { room, teacher, left, right };
}

/** The tally of a played lesson. */
export const BOTH = ['Adaeze 2', 'Bodhi 1'];

export async function nextDay(room, ...apps) {
  for (const app of apps) await room.quit(app);
  room.skip(DAY_MS);
}
