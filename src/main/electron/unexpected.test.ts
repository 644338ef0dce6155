import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeError, loggingOnce } from './unexpected';

it('an error is described by its kind and place, with no message and no folder', () => {
  const error = new RangeError('Zelda\n    at /home/zelda/Zelda.txt:1:1');
  expect(describeError(error)).toMatch(/^RangeError at unexpected\.test\.ts:\d+$/);
  expect(() => readFileSync('Zelda')).toThrow(
    expect.toSatisfy((error) => /^Error ENOENT at unexpected\.test/.test(describeError(error))),
  );
  expect(['Zelda', undefined].map(describeError)).toEqual(['string', 'undefined']);
});

it('an error that repeats is logged once', () => {
  const events = [];
  const handle = loggingOnce((event) => events.push(event));
  for (const Kind of [TypeError, TypeError, RangeError, TypeError]) handle(new Kind());
  expect(events).toEqual([expect.stringContaining('TypeError'), expect.stringContaining('Range')]);
});
