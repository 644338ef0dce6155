import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RoomKeys } from '../../src/main/room/keys';
import { openLine } from '../../src/main/room/line';
import { type App, test as base, expect } from '../app';
import { SambaShare } from './samba';

const test = base.extend<{ share: SambaShare }>({
  // It names `computer` so as to end first: an app may not close while a frozen share holds it.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  async share({ computer }, use) {
    const share = new SambaShare();
    try {
      await share.start();
      await use(share);
    } finally {
      share.stop();
    }
  },
});

/** Throws if a file goes while it is read, so it is for `toPass`. */
const textIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes(join(folder, 'electron')))
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');

async function ask(app: App, name: string, request?: unknown) {
  const reply = await app.command(name, request);
  expect(reply, name).toMatchObject({ ok: true });
  return reply.value;
}

async function play(pupil: App, keys: string, roundsThen: number) {
  await pupil.press(...keys);
  await pupil.expectRounds(roundsThen);
}

test('three computers on a Samba share: a lesson, a frozen server, catching up and a deletion', async ({
  computer,
  share,
}) => {
  const mounts = {
    teacher: await share.mount(),
    left: await share.mount(),
    right: await share.mount(),
  };
  const flagsOf = (name: string) => [
    `--data-dir=${computer.path(name)}`,
    `--class-folder=${mounts[name]}`,
  ];
  const config = computer.path('pupils.json');
  expect(computer.command(...flagsOf('teacher'), `--set-up-room=${config}`).status).toBe(0);
  const keys = RoomKeys.ofRoomKey(JSON.parse(readFileSync(config, 'utf8')).roomKey);
  const decrypted = () =>
    JSON.stringify(
      textIn(share.folder)
        .split('\n')
        .map((line) => openLine(keys, line)),
    );
  const [teacher, left, right] = [
    await computer.launch(...flagsOf('teacher')),
    await computer.launch(...flagsOf('left'), `--config=${config}`),
    await computer.launch(...flagsOf('right'), `--config=${config}`),
  ];
  await teacher.openTeacher();
  const status = () => ask(teacher, 'roomStatus');
  const roundsSeen = async () =>
    (await ask(teacher, 'lessons', {})).lessons.find(({ label }) => label === 'Monday')?.rounds;

  await test.step('the room plays a lesson', async () => {
    await expect.poll(status).toMatchObject({ computers: 3 });
    const pupils = [{ name: 'Zoë Roy' }, { name: 'Sam Lee' }];
    await ask(teacher, 'saveClass', { name: '7B', pupils, removed: [] });
    const [{ id: classId }] = await ask(teacher, 'classes');
    await ask(teacher, 'startLesson', {
      label: 'Monday',
      classId,
      game: 'match',
      opponent: 'fair',
    });
    await left.button('Sam Lee').click({ timeout: 60_000 });
    await right.button('Zoë Roy').click({ timeout: 60_000 });
    for (const pupil of [left, right]) await play(pupil, '12', 2);
    await expect.poll(roundsSeen).toBe(4);
  });

  await test.step('play goes on while the server is frozen, and the teacher is told', async () => {
    share.freeze();
    await play(left, '3', 3);
    await play(right, '33', 4);
    await expect.poll(async () => (await status()).problem).toBeDefined();
    await play(left, '1', 4);
    expect(await roundsSeen()).toBe(4);
  });

  await test.step('every round arrives once when it is back', async () => {
    share.thaw();
    await expect.poll(roundsSeen).toBe(8);
    await expect.poll(async () => (await status()).problem).toBeUndefined();
    const csv = computer.path('room.csv');
    const exported = computer.command(
      `--class-folder=${mounts.teacher}`,
      `--config=${config}`,
      `--export-csv=${csv}`,
    );
    expect(exported).toMatchObject({ status: 0, stdout: expect.stringContaining('8 rounds') });
    expect(new Set(readFileSync(csv, 'utf8').match(/\w+:[\da-f]{32}/g)).size).toBe(8);
  });

  await test.step('a deleted pupil leaves the server and every computer, with no visit', async () => {
    const everything = () => [
      decrypted(),
      ...Object.keys(mounts).map((name) => textIn(computer.path(name))),
    ];
    for (const text of everything()) expect(text).toContain('Zoë');
    expect(textIn(share.folder)).not.toContain('Zoë');
    const { id } = (await ask(teacher, 'pupils')).find(({ name }) => name === 'Zoë Roy');
    await ask(teacher, 'erasePupil', { id, name: 'Zoë Roy', everywhere: true });
    const expectGone = () =>
      expect(everything().map((text) => text.includes('Zoë'))).not.toContain(true);
    await expect(expectGone).toPass({ timeout: 60_000 });
    await expect.poll(roundsSeen).toBe(4);

    // One more round, so that whatever would bring her back has had its turn.
    await play(left, '2', 5);
    await expect.poll(roundsSeen).toBe(5);
    await expect(expectGone).toPass({ timeout: 5_000 });
    expect(decrypted()).toContain('Sam Lee');
  });
});
