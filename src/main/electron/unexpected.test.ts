import { expect, it } from 'vitest';
import { loggingOnce } from './unexpected';

it('an error that repeats is logged once', () => {
  const events = [];
  const handle = loggingOnce((event) => events.push(event));
  for (const Kind of [TypeError, TypeError, RangeError, TypeError]) handle(new Kind());
  expect(events).toEqual([expect.stringContaining('TypeError'), expect.stringContaining('Range')]);
});
