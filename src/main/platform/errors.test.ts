import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { causeOf, describeError } from './errors';

it('an error is described by its kind and place, with no message and no folder', () => {
  const error = new RangeError('Zelda\n    at /home/zelda/Zelda.txt:1:1');
  expect(describeError(error)).toMatch(/^RangeError at errors\.test\.ts:\d+:\d+$/);
  expect(() => readFileSync('Zelda')).toThrow(
    expect.toSatisfy((error) => /^Error ENOENT at errors\.test/.test(describeError(error))),
  );
  expect(['Zelda', undefined].map(describeError)).toEqual(['string', 'undefined']);
});

it.each([
  ['darwin', 'EPERM', 'cause.macPrivacy'],
  ['darwin', 'EACCES', 'cause.denied'],
  ['win32', 'EPERM', 'cause.denied'],
  ['linux', 'EPERM', 'cause.denied'],
])('on %s, the cause of %s is %s', (platform, code, id) => {
  expect(causeOf({ code }, platform).id).toBe(id);
});
