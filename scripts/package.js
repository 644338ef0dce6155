import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node } from './lib/run.js';
import { builderConfig, DIST } from './packaging/builder-config.js';
import { packageForLinux } from './packaging/linux.js';

/** @param {import('electron-builder').Configuration} config */
async function runBuilder(config) {
  // Imported late, because on a new machine it was installed only a moment ago.
  const { build } = await import('electron-builder');
  await build({ config, publish: 'never' }).catch((error) => fail(`Packaging failed. ${error}`));
}

node('scripts/build.js');
rmSync(DIST, { recursive: true, force: true });

// A workflow passes a missing secret as an empty text, which would be taken for a certificate.
if (process.env.CSC_LINK === '') delete process.env.CSC_LINK;

if (process.platform === 'linux') await packageForLinux(runBuilder);
else await runBuilder(builderConfig());

for (const name of readdirSync(DIST).filter((file) => /\.(deb|gz|exe|zip|dmg)$/.test(file))) {
  console.log(`${join('dist', name)}  ${Math.round(statSync(join(DIST, name)).size / 1e6)} MB`);
}
