import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type, versionOneFolder } from '../app/testing';
import { readConfigFile, writeConfigFile } from './file';
import { DEFAULT_SETTINGS } from './schema';

function read(content: string | Buffer) {
  const path = join(emptyFolder(), 'room.json');
  writeFileSync(path, content);
  return readConfigFile(path);
}

describe('a config file', () => {
  const clean = '{\n  "matchRounds": 20,\n  "games": ["match"]\n}\n';

  it.each([
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['UTF-16 with no BOM', Buffer.from(clean, 'utf16le')],
    ['comments', `// Room 4\n${clean.replace('20,', '20, /* café */')}`],
    ['a Windows-1252 comment', Buffer.from(`// café\n${clean}`, 'latin1')],
    ['trailing commas', clean.replace('"]', '",],')],
    ['curly quotes and hard spaces', clean.replace('"games"', '“games”').replaceAll(' ', '\u00a0')],
  ])('with %s reads like a clean one', (_, content) => {
    expect(read(content)).toEqual({ matchRounds: 20, games: ['match'], extras: [] });
  });

  it.each([
    String.raw`S:\teachers\roshambo`,
    String.raw`S:\Teachers\Year 7`,
    String.raw`C:\users\new\backup`,
    'S:\\',
    String.raw`\\server\rooms\4`,
    String.raw`%OneDrive%\roshambo`,
    String.raw`~\房间\résumé`,
  ])('reads the class folder %s alike with single and doubled backslashes', (classFolder) => {
    expect(read(`{"classFolder": "${classFolder}"}`)).toEqual({ classFolder });
    expect(read(`{“classFolder”: “${classFolder}”}`)).toEqual({ classFolder });
    expect(read(JSON.stringify({ classFolder }))).toEqual({ classFolder });
  });

  it.each([
    [String.raw`\\\\server\\rooms\four`, String.raw`\\server\rooms\four`],
    [String.raw`S:\\R\u0026D`, String.raw`S:\R&D`],
    [String.raw`/srv/a\t\"b\"`, '/srv/a\t"b"'],
  ])('reads the escapes in %s', (written, classFolder) => {
    expect(read(`{"classFolder": "${written}"}`)).toEqual({ classFolder });
  });

  it.each([
    [{ language: 'EN' }, { language: 'en' }],
    [{ language: 'pt-BR' }, { language: 'pt' }],
    [
      { theme: 'Dark ', extras: ['Ladder'] },
      { theme: 'dark', extras: ['ladder'] },
    ],
    [
      { version: '2', idleSeconds: '0', textSize: ' 150', scanSeconds: '0.5' },
      { idleSeconds: 0, textSize: 150, scanSeconds: 0.5 },
    ],
    [
      { kiosk: 'True', storeNames: 'false' },
      { kiosk: true, storeNames: false },
    ],
    [{ classFolder: '/Rooms/4 ' }, { classFolder: '/Rooms/4 ' }],
  ])('takes %j as it was meant', (typed, meant) => {
    expect(read(JSON.stringify(typed))).toEqual(meant);
  });

  it('is saved without the path of this user’s home', () => {
    const path = join(emptyFolder(), 'room.json');
    writeConfigFile(path, { ...DEFAULT_SETTINGS, classFolder: join(homedir(), 'Drive', 'Room') });
    expect(readConfigFile(path).classFolder).toBe('~/Drive/Room');
  });

  it.each([
    ['{"idleSeconds": ""}', /"idleSeconds" must be a whole number/],
    ['{"matchRounds": "1001"}', /"matchRounds" must be a whole number/],
    ['{"matchRounds": 0}', /room\.json: "matchRounds" must be a whole number from 1 to 1000/],
    ['{"matchRounds": "ten"}', /"matchRounds" must be a whole number/],
    ['{"scanSeconds": 0.4}', /"scanSeconds" must be a number from 0.5 to 5/],
    ['{"switches": "three"}', /"switches" must be one of off, one, two/],
    ['{"games": ["chess"]}', /"games" must be a list of one or more of classic, numbers/],
    ['{"games": []}', /"games" must be a list/],
    ['{"theme": "blue"}', /"theme" must be one of system, light, dark/],
    ['{"kiosk": "yes"}', /"kiosk" must be true or false/],
    ['{"pinHash": "1234"}', /"pinHash" must be null, or a hash/],
    ['{"colour": 1}', /unknown key "colour"\. Allowed keys: .*handColour/],
    ['{"kiosk": true, "kiosk": false}', /"kiosk" is given twice/],
    ['{\n"kiosk" true}', /room\.json, line 2: not valid JSON \(colon expected\)/],
    ['{"version": 99}', /newer version/],
    ['[]', /must hold one object/],
    ['['.repeat(100_000), /must hold one object/],
    ['', /is empty/],
    [' '.repeat(1_000_001), /limit is 1 MB/],
  ])('names the cause of fault %#', (content, message) => {
    expect(() => read(content)).toRefuse(message);
  });

  it('cannot unlock a kiosk or take its PIN away', () => {
    expect(read('{"kiosk": false, "pinHash": null}')).toEqual({});
  });

  it('overrides the stored settings without entering them', () => {
    const folder = emptyFolder();
    const controller = openApp(folder, { config: { textSize: 150 } });
    controller.changeSettings({ theme: 'dark' });
    expect(controller.settings.values).toMatchObject({ textSize: 150, theme: 'dark' });
    expect(openApp(folder).settings.values).toMatchObject({ textSize: 100, theme: 'dark' });
  });
});

describe.each([
  ['empty', ''],
  ['cut short', '{"version": 1, "kio'],
  ['full of NUL bytes', '\0'.repeat(300)],
])('stored settings that are %s', (_, damage) => {
  function damagedKiosk(...names: string[]) {
    const folder = versionOneFolder();
    openApp(folder).changeSettings({ matchRounds: 7 });
    for (const name of names) writeFileSync(join(folder, name), damage);
    return folder;
  }

  it('are kept aside and reported, and the last good copy is used', () => {
    const folder = damagedKiosk('settings.json');
    const controller = openApp(folder);
    const kept = readdirSync(folder).find((name) => name.includes('damaged'));
    expect(readFileSync(join(folder, kept), 'utf8')).toBe(damage);
    expect(inEnglish(controller.state.values.notices)).toEqual([expect.stringContaining(kept)]);
    expect(controller.view().computer).toMatchObject({
      kiosk: true,
      needsPin: false,
      match: { rounds: 7 },
    });
  });

  it('leave the kiosk locked even with no good copy, start after start', () => {
    const folder = damagedKiosk('settings.json', 'settings.last-good.json', 'state.json');
    for (const { lock } of [openApp(folder), openApp(folder)]) {
      expect([lock.kiosk, lock.needsPin]).toEqual([true, false]);
      expect(() => lock.open('2468')).toRefuse('damaged');
      expect(() => lock.setPin('1111')).toRefuse('need the teacher PIN');
    }
  });
});

it('deleting the settings does not unlock a kiosk', () => {
  const folder = versionOneFolder();
  openApp(folder);
  rmSync(join(folder, 'settings.json'));
  expect(openApp(folder).view().computer).toMatchObject({ kiosk: true, needsPin: false });
});

it('a kiosk whose data folder is deleted writes its settings again, and says so', () => {
  const folder = versionOneFolder();
  const app = type(openApp(folder), 'Al');
  // Windows would keep the database, since it is open.
  for (const name of readdirSync(folder).filter((name) => name !== 'roshambo.db'))
    rmSync(join(folder, name), { recursive: true });
  if (process.platform !== 'win32') rmSync(folder, { recursive: true });
  type(app, '1');
  const next = openApp(folder);
  expect(next.view().computer).toMatchObject({ kiosk: true, needsPin: false, textSize: 125 });
  expect(inEnglish(next.state.values.notices)).toEqual([expect.stringContaining('saved again')]);
});

it('a PIN that cannot be saved is not set, and says why', () => {
  const folder = emptyFolder();
  const { lock } = openApp(folder, { kiosk: true });
  mkdirSync(join(folder, 'settings.json'));
  expect(() => lock.setPin('1234')).toRefuse(/^The PIN was not changed\. Cannot write/);
  expect(lock.needsPin).toBe(true);
});

it('entering the kiosk takes the PIN that was set before, in any digits', () => {
  const app = openApp();
  app.lock.setPin('۴۸۲۹');
  expect(() => app.setKiosk(true, '1111')).toRefuse('PIN is wrong');
  expect(app.lock.kiosk).toBe(false);
  app.setKiosk(true, '4829');
  expect(app.lock.kiosk).toBe(true);
});

it('the PIN is reset in settings of a newer version, and the rest is left', () => {
  const folder = versionOneFolder();
  openApp(folder);
  const path = join(folder, 'settings.json');
  writeFileSync(path, '{"version": 99, "pinHash": "argon2:x", "later": [1]}');
  openApp(folder).lock.forgetPin();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    version: 99,
    pinHash: null,
    later: [1],
  });
  expect(openApp(folder).lock.needsPin).toBe(true);
});

it('settings from a newer version are never overwritten', () => {
  const path = join(emptyFolder(), 'settings.json');
  writeFileSync(path, '{"version": 99}');
  openApp(join(path, '..')).changeSettings({ theme: 'dark' });
  expect(readFileSync(path, 'utf8')).toBe('{"version": 99}');
});
