// One pupil's computer on a real Samba share, in a room of 30, with more and more history.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { type App, type Computer, expect } from '../../e2e/app';
import { HOST, SambaShare } from '../../e2e/systems/samba';
import { ensureSystemPackages } from '../../scripts/lib/system.js';
import { median, milliseconds, report } from '../measure';
import { writeSchoolYears } from '../school-year';
import { buildPupil, PupilComputer } from './pupils';

const COMPUTERS = 30;
const TRIES = 5;
const SETTLING_MS = 15_000;
/** After news, a computer looks at today's lessons more often for half a minute. */
const UNTIL_IDLE_MS = 35_000;
const PATIENCE = { timeout: 180_000 };

interface Relay {
  port: number;
  bytes: number;
  close(): void;
}

/** Where the teacher's computer and the pupil's find the class folder. */
interface Route {
  teachers: string;
  folder: string;
  relay?: Relay;
}

const HISTORIES = [
  // A minute is long enough for all that a computer repeats.
  { history: 'no history', years: 0, overSmb: true, idleSeconds: 60 },
  // A year's notes are listed once in 195 s, and that is the largest single transfer.
  { history: 'a year', years: 1, overSmb: true, idleSeconds: 200 },
  // Over these mounts, a computer that is new to ten years' notes would not be idle in time.
  { history: 'ten years on disk', years: 10, overSmb: false, idleSeconds: 60 },
];

/** Passes one computer's traffic on to the server, and counts it both ways. */
async function relayTo(share: SambaShare): Promise<Relay> {
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: HOST, port: share.port, noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      from.on('data', (chunk) => (relay.bytes += chunk.length));
      from.on('error', () => to.destroy());
      from.pipe(to);
    }
  }).listen(0, HOST);
  await once(server, 'listening');
  const relay = {
    port: (server.address() as AddressInfo).port,
    bytes: 0,
    close: () => server.close(),
  };
  return relay;
}

/** The system calls that name a path below `folder`, in the class folder's process, while it idles. */
async function fileCallsOf(
  app: App,
  folder: string,
  seconds: number,
  trace: string,
): Promise<number> {
  const pid = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name?.includes('class folder'))?.pid,
  );
  const strace = spawn('strace', ['-f', '-e', 'trace=%file', '-o', trace, '-p', `${pid}`]);
  const closed = once(strace, 'close');
  await setTimeout(seconds * 1000);
  strace.kill();
  await closed;
  const calls = readFileSync(trace, 'utf8')
    .split('\n')
    .filter((line) => line.includes(folder));
  if (calls.length === 0) throw new Error('strace saw no call to the share.');
  return calls.length;
}

/** Saves a class of one, and gives the press that starts its lesson. */
async function prepareLesson(teacher: App, name: string): Promise<() => Promise<unknown>> {
  await teacher.command('saveClass', { name, pupils: [{ name }], removed: [] });
  const classes: { id: string; name: string }[] = (await teacher.command('classes')).value;
  const classId = classes.find((listed) => listed.name === name)?.id;
  return () => teacher.command('startLesson', { label: name, classId });
}

/** A computer has joined once its welcome offers the lesson's class. */
function joined({ page }: App, name: string): Promise<unknown> {
  const options = { polling: 20, ...PATIENCE };
  return page.waitForFunction((name) => document.body.textContent.includes(name), name, options);
}

const spreadOf = (times: number[]): string =>
  `median ${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;

async function untilAllPresent(teacher: App): Promise<void> {
  const present = async (): Promise<number> =>
    (await teacher.command('folderStatus')).value.computers;
  await expect.poll(present, PATIENCE).toBe(COMPUTERS);
  await setTimeout(SETTLING_MS);
}

function reportJoining(what: string, times: number[]): void {
  report(what, spreadOf(times), '≤ 1500 ms', median(times) <= 1_500);
}

async function measure(
  computer: Computer,
  { history, idleSeconds }: (typeof HISTORIES)[number],
  { teachers, folder, relay }: Route,
): Promise<void> {
  const own = `--data-dir=${computer.path(history, 'pc')}`;
  const teacher = await computer.launch(
    `--data-dir=${computer.path(history, 'teacher')}`,
    `--class-folder=${teachers}`,
  );
  await teacher.openTeacher();
  const launch = (): Promise<App> => computer.launch(own, `--class-folder=${folder}`);
  let pupil = await launch();
  await untilAllPresent(teacher);

  const fromPress: number[] = [];
  let name = '';
  for (let lesson = 1; lesson <= TRIES; lesson += 1) {
    name = `Newcomer ${lesson}`;
    const press = await prepareLesson(teacher, name);
    // Each press falls at another point between two looks at the folder.
    await setTimeout(2_000 + lesson * 370);
    fromPress.push(await milliseconds(() => Promise.all([press(), joined(pupil, name)])));
  }
  reportJoining(`Joining from the press, ${history}`, fromPress);

  await setTimeout(UNTIL_IDLE_MS);
  const before = relay?.bytes ?? 0;
  const calls = await fileCallsOf(pupil, folder, idleSeconds, computer.path('trace'));
  if (relay) {
    const rate = (relay.bytes - before) / idleSeconds / 1000;
    report(`Idle over SMB, ${history}`, `${rate.toFixed(1)} kB/s`, '≤ 20 kB/s', rate <= 20);
  }
  report(`Idle file calls, ${history}`, `${(calls / idleSeconds).toFixed(1)} a second`);

  const [fromLaunch, fromWelcome]: [number[], number[]] = [[], []];
  for (let lesson = 1; lesson <= TRIES; lesson += 1) {
    await pupil.electron.close();
    name = `Latecomer ${lesson}`;
    await (
      await prepareLesson(teacher, name)
    )();
    await setTimeout(3_000);
    const launching = await milliseconds(async () => (pupil = await launch()));
    const waiting = await milliseconds(() => joined(pupil, name));
    fromLaunch.push(launching + waiting);
    fromWelcome.push(waiting);
  }
  reportJoining(`Joining from launch, ${history}`, fromLaunch);
  report('  of which after the welcome', `median ${median(fromWelcome).toFixed(0)} ms`);
}

/** Here every computer has a mount of its own. The teacher's and one pupil's have windows. */
export async function pause(computer: Computer): Promise<void> {
  const program = await buildPupil(computer.path('build'));
  const share = new SambaShare();
  const others: PupilComputer[] = [];
  const launch = async (name: string): Promise<App> =>
    computer.launch(
      `--data-dir=${computer.path('pause', name)}`,
      `--class-folder=${await share.mount()}`,
    );
  try {
    await share.start();
    const [teacher, pupil] = [await launch('teacher'), await launch('pc')];
    for (let seat = 2; seat < COMPUTERS; seat += 1) {
      const folder = computer.path('pause', `seat-${seat}`);
      others.push(new PupilComputer(program, folder, await share.mount(), `Pupil ${seat}`));
    }
    await teacher.openTeacher();
    await untilAllPresent(teacher);

    const reach = (command: string, state: 'paused' | 'resumed'): Promise<number> =>
      milliseconds(() =>
        Promise.all([
          teacher.command(command),
          ...others.map((other) => other.ask(state)),
          pupil.page.waitForFunction(
            (isPaused) => document.body.textContent.includes('Paused') === isPaused,
            state === 'paused',
            { polling: 20, ...PATIENCE },
          ),
        ]),
      );
    const [pausing, resuming]: [number[], number[]] = [[], []];
    for (let press = 1; press <= TRIES; press += 1) {
      await setTimeout(4_000 + press * 370);
      pausing.push(await reach('pauseEveryone', 'paused'));
      await setTimeout(4_000 + press * 370);
      resuming.push(await reach('resumeEveryone', 'resumed'));
    }
    const isInTime = Math.max(...pausing) <= 3_000;
    report(`A pause reaches all ${COMPUTERS} computers`, spreadOf(pausing), '≤ 3000 ms', isInTime);
    report('  and so does Resume', spreadOf(resuming));
  } finally {
    await computer.closeApps();
    await Promise.all(others.map((other) => other.kill()));
    share.stop();
  }
}

export async function smb(computer: Computer): Promise<void> {
  ensureSystemPackages({ strace: 'strace' });
  const program = await buildPupil(computer.path('build'));
  for (const school of HISTORIES) {
    const { history, years, overSmb } = school;
    const share = new SambaShare();
    const others: PupilComputer[] = [];
    const relay = await relayTo(share);
    try {
      await share.start();
      writeSchoolYears(share.folder, computer.path(history, 'pc'), years);
      // They have no window, and use the server's own disk.
      for (let seat = 2; seat < COMPUTERS; seat += 1) {
        const folder = computer.path(history, `seat-${seat}`);
        others.push(new PupilComputer(program, folder, share.folder, `Pupil ${seat}`));
      }
      const route = overSmb
        ? { teachers: await share.mount(), folder: await share.mount(relay.port), relay }
        : { teachers: share.folder, folder: share.folder };
      await measure(computer, school, route);
    } finally {
      await computer.closeApps();
      await Promise.all(others.map((other) => other.kill()));
      share.stop();
      relay.close();
    }
  }
}
