import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { AtomicFile } from '../platform/atomic-file';
import { writing } from '../platform/errors';
import { requireSafeTarget } from './safe-target';

function openOutput(
  path: string,
  dataFolder: string,
): Pick<AtomicFile, 'write' | 'finish' | 'discard'> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile()) return new AtomicFile(requireSafeTarget(path, dataFolder));
  // A pipe or a terminal, such as /dev/stdout, is written to and not replaced.
  const file = openSync(path, 'w');
  return {
    write: (data) => writeFileSync(file, data),
    finish() {},
    discard: () => closeSync(file),
  };
}

/** Writes a file piece by piece. One that is there already stays whole unless this succeeds. */
export async function writeOutput<Result>(
  path: string,
  dataFolder: string,
  work: (write: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  const output = writing(path, () => openOutput(path, dataFolder));
  try {
    const result = await work((text) => writing(path, () => output.write(text)));
    writing(path, () => output.finish());
    return result;
  } finally {
    output.discard();
  }
}
