import { mkdtempSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

function probeLinks(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-link-'));
  try {
    // Wine reports success and makes nothing, so the link is read back.
    symlinkSync('target', join(folder, 'link'));
    return readlinkSync(join(folder, 'link')) === 'target';
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** False under Wine 8, and on Windows without Developer Mode or an administrator's rights. */
const canMakeLinks = probeLinks();

/** The first line of a test that makes symbolic links. Where it can't run, the report says why. */
export function needsLinks({ skip }: TestContext): void {
  skip(!canMakeLinks, 'this system lets no symbolic link be made');
}
