import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeError } from './errors';

it('an error is described by its kind and place, with no message and no folder', () => {
  const error = new RangeError('Zelda\n    at /home/zelda/Zelda.txt:1:1');
  expect(describeError(error)).toMatch(/^RangeError at errors\.test\.ts:\d+$/);
  expect(() => readFileSync('Zelda')).toThrow(
    expect.toSatisfy((error) => /^Error ENOENT at errors\.test/.test(describeError(error))),
  );
  expect(['Zelda', undefined].map(describeError)).toEqual(['string', 'undefined']);
});
