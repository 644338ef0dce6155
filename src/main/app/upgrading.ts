import { firstOf } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { hasEarlierFiles } from '../upgrade/detect';
import type { Computer } from './parts';

/** Turns an earlier release's files into records. The teacher is told of any that can't be read. */
export async function upgradeIfNeeded(
  { launch, store, state }: Computer,
  yieldPoint: YieldPoint,
): Promise<void> {
  if (!hasEarlierFiles(launch.folder)) return;
  const { upgradeDataFolder } = await import('../upgrade');
  const { problems } = await upgradeDataFolder(launch.folder, store, yieldPoint, {
    keepFiles: false,
  });
  for (const problem of firstOf(problems, 5)) state.tellTeacher(problem);
}
