// A room on a real Samba share, with a mount for each computer. Only the teacher's and one
// pupil's have windows.
import { setTimeout } from 'node:timers/promises';
import { type App, type Computer, expect } from '../../e2e/app';
import { SambaShare } from '../../e2e/systems/samba';
import { median, milliseconds, report } from '../measure';
import { copyFolder, inRoom, type School, schoolOf } from '../school';
import { sized, YEARS } from '../size';
import { bundle } from '../windowless';
import { PupilComputer } from './pupil-computer';
import { type Relay, relayTo } from './relay';

const COMPUTERS = sized(30, 3);
const TRIES = sized(5, 1);
const REST_MS = sized(4_000, 0);
const UNTIL_IDLE_MS = sized(10_000, 0);
/** Long enough to take in a listing of ten years' archive. */
const IDLE_SECONDS = sized(110, 1);
const PATIENCE = { timeout: 90_000 };

interface Room {
  teacher: App;
  pupil: App;
  others: PupilComputer[];
}

function untilShown({ page }: App, text: string, isShown = true): Promise<unknown> {
  return page.waitForFunction(
    ([text, isShown]) => document.body.textContent.includes(text) === isShown,
    [text, isShown] as const,
    { polling: 20, ...PATIENCE },
  );
}

/** Each try falls at another point between two looks at the folder. */
async function reportTries(what: string, time: (number: number) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let number = 1; number <= TRIES; number += 1) {
    await setTimeout(REST_MS + number * 370);
    times.push(await time(number));
  }
  const slowest = Math.max(...times);
  const figure = `median ${median(times).toFixed(0)} ms, at most ${slowest.toFixed(0)}`;
  report(what, figure, '≤ 3000 ms', slowest <= 3_000);
}

async function reportProjector({ teacher, others }: Room, name: string): Promise<void> {
  const playAll = (round: number): Promise<unknown> =>
    Promise.all([
      untilShown(teacher, `${others.length * round} round`),
      ...others.map((other) => other.ask('play')),
    ]);
  await teacher.activate(/^Results$/);
  await playAll(1);
  await teacher.activate('Show the slides');
  await reportTries(`Everybody’s round on the projector, ${name}`, (number) =>
    milliseconds(() => playAll(number + 1)),
  );
  await teacher.press('Escape');
}

function reportPause({ teacher, pupil, others }: Room, name: string): Promise<void> {
  const reach = (command: string, state: 'paused' | 'resumed'): Promise<unknown> =>
    Promise.all([
      teacher.command(command),
      ...others.map((other) => other.ask(state)),
      untilShown(pupil, 'Paused', state === 'paused'),
    ]);
  return reportTries(`A pause on ${COMPUTERS} computers, ${name}`, async () => {
    const time = await milliseconds(() => reach('pauseEveryone', 'paused'));
    await reach('resumeEveryone', 'resumed');
    return time;
  });
}

async function reportIdle(relay: Relay, name: string): Promise<void> {
  await setTimeout(UNTIL_IDLE_MS);
  const before = relay.bytes;
  await setTimeout(IDLE_SECONDS * 1_000);
  const rate = (relay.bytes - before) / IDLE_SECONDS / 1_000;
  report(`An idle pupil’s computer, ${name}`, `${rate.toFixed(1)} kB/s`, '≤ 20 kB/s', rate <= 20);
}

/** With the first class, whose list is in the oldest part of the archive. Gives a name on it. */
async function startLesson(teacher: App): Promise<string> {
  const classes: { id: string; name: string }[] = (await teacher.command('classes')).value;
  const classId = classes.find(({ name }) => name === 'Class 0')?.id;
  await teacher.command('startLesson', { label: 'Today', classId });
  return 'Pupil 0x29';
}

async function measure(computer: Computer, school: School, program: string): Promise<void> {
  const { name } = school;
  const server = new SambaShare();
  const others: PupilComputer[] = [];
  let relay: Relay | undefined;
  try {
    await server.start();
    copyFolder(school.share, server.folder);
    relay = await relayTo(server.port);
    for (let seat = 2; seat < COMPUTERS; seat += 1) {
      const folder = copyFolder(school.pupil, `${school.pupil}-${seat}`);
      others.push(new PupilComputer(program, folder, await server.mount(), `Guest ${seat}`));
    }
    const counted = await server.mount(relay.port);
    const pupil = await computer.launch(...inRoom(school.pupil, counted));
    const teacher = await computer.launch(...inRoom(school.teacher, await server.mount()));
    await teacher.openTeacher();
    await expect
      .poll(async () => (await teacher.command('roomStatus')).value, PATIENCE)
      .toMatchObject({ computers: COMPUTERS, behind: false });

    await reportProjector({ teacher, pupil, others }, name);
    await reportPause({ teacher, pupil, others }, name);
    const listedName = await startLesson(teacher);
    await untilShown(pupil, listedName);
    await reportIdle(relay, name);
    await pupil.electron.close();

    await reportTries(`A wiped computer, launch to names, ${name}`, async (number) => {
      const flags = [
        ...inRoom(`${school.pupil}-wiped-${number}`, counted),
        '--config',
        school.config,
      ];
      const started = performance.now();
      const wiped = await computer.launch(...flags);
      await untilShown(wiped, listedName);
      const time = performance.now() - started;
      await wiped.electron.close();
      return time;
    });
  } finally {
    await computer.closeApps();
    await Promise.all(others.map((other) => other.kill()));
    server.stop();
    relay?.close();
  }
}

export async function room(computer: Computer): Promise<void> {
  const program = await bundle('room/pupil.ts', computer.path('build'));
  for (const years of YEARS) await measure(computer, await schoolOf(computer, years), program);
}
