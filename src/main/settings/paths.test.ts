import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { expandPath, portablePath } from './paths';

afterEach(() => vi.unstubAllEnvs());

function logInAs(user: string) {
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, resolve('/users', user));
}

it.each(['~/Drive/Room 4', '~\\Drive\\Room 4'])('%s is below the home', (path) => {
  expect(expandPath(path)).toBe(join(homedir(), 'Drive', 'Room 4'));
});

it('variables are filled in, whatever they hold', () => {
  vi.stubEnv('SCHOOL_DRIVE', 'D:\\$& %ROOM%');
  vi.stubEnv('ROOM', '4');
  expect(expandPath('%SCHOOL_DRIVE%\\room-%ROOM%')).toBe('D:\\$& %ROOM%\\room-4');
});

it.each(['%NOT_SET%\\room', '/srv/100%/50%', '~room', 'C:\\PROGRA~1\\~', '\\\\server\\room'])(
  '%s stays as it is',
  (path) => expect(expandPath(path)).toBe(path),
);

it('a folder in the teacher’s home is found in the pupil’s', () => {
  logInAs('teacher');
  const saved = portablePath(join(homedir(), 'Drive', '..Room'));
  expect([saved, portablePath(homedir())]).toEqual(['~/Drive/..Room', '~']);
  logInAs('pupil');
  expect(expandPath(saved)).toBe(resolve('/users/pupil/Drive/..Room'));
});

it.each([resolve('/users/teacher2/room'), resolve('/users'), 'S:\\room', '%DRIVE%/room', '~/room'])(
  '%s is saved as it is',
  (path) => {
    logInAs('teacher');
    expect(portablePath(path)).toBe(path);
  },
);
