import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../lib/run.js';
import { UNBUNDLED } from './unbundled.js';

export const LICENSES_FILE = join(ROOT, 'out', 'LICENSES.third-party.txt');

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;
const HEADING = 'Roshambo contains the following packages, each under its own licence.';

/** @param {string} folder @returns {string} */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}`;
}

/** Learns from the bundler which packages end up in the app, so that no list can go stale. */
export function licenseCollector() {
  const folders = new Set(Object.keys(UNBUNDLED).map((name) => join(ROOT, 'node_modules', name)));

  /** @type {import('vite').Plugin} */
  const plugin = {
    name: 'collect-licenses',
    generateBundle(_options, bundle) {
      // Vite's own `build.license` skips assets, and so would miss a font named in a style sheet.
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      for (const source of sources) {
        const [folder] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
        if (folder) folders.add(resolve(this.environment.config.root, folder));
      }
    },
  };

  function text() {
    const notices = [...folders].sort().map(noticeOf);
    return `${[HEADING, ...notices].join(`\n\n${'-'.repeat(80)}\n`)}\n`;
  }

  return { plugin, text };
}
