import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MANIFEST, ROOT, run } from '../lib/run.js';

const HOME = 'opt/roshambo';
const DEB_FILES = join(ROOT, 'packaging', 'deb');
const ICONS = join(ROOT, 'packaging', 'icons');
/** The largest icon is the source of Windows' and macOS's; the hicolor theme has no such size. */
const THEME_ICONS = readdirSync(ICONS).filter((file) => parseInt(file) <= 512);

/** What Electron links to. Debian 13 and Ubuntu 24.04 add `t64` to some names. */
const DEPENDS = [
  'libasound2t64 | libasound2',
  'libatk-bridge2.0-0t64 | libatk-bridge2.0-0',
  'libatk1.0-0t64 | libatk1.0-0',
  'libatspi2.0-0t64 | libatspi2.0-0',
  'libc6',
  'libcairo2',
  'libcups2t64 | libcups2',
  'libdbus-1-3',
  'libexpat1',
  'libgbm1',
  'libgcc-s1',
  'libglib2.0-0t64 | libglib2.0-0',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnspr4',
  'libnss3',
  'libpango-1.0-0',
  'libudev1',
  'libx11-6',
  'libxcb1',
  'libxcomposite1',
  'libxdamage1',
  'libxext6',
  'libxfixes3',
  'libxkbcommon0',
  'libxrandr2',
];

/** Typefaces for Japanese and Chinese, and a voice to read aloud with. */
const RECOMMENDS = [
  'fonts-motoya-l-maruberi | fonts-noto-cjk',
  'fonts-wqy-microhei | fonts-noto-cjk',
  'speech-dispatcher',
  'speech-dispatcher-espeak-ng',
];

/** @param {string} program @param {string[]} args @returns {string} */
function outputOf(program, ...args) {
  return execFileSync(program, args, { encoding: 'utf8' }).trim();
}

/** @param {string} tree @returns {string} */
function controlFile(tree) {
  // To dpkg a tilde, not a hyphen, means "before the release".
  return `Package: roshambo
Version: ${MANIFEST.version.replace('-', '~')}
Architecture: ${outputOf('dpkg', '--print-architecture')}
Maintainer: ${MANIFEST.author} <authors@roshambo.invalid>
Installed-Size: ${parseInt(outputOf('du', '-sk', '--apparent-size', tree))}
Depends: ${DEPENDS.join(', ')}
Recommends: ${RECOMMENDS.join(', ')}
Suggests: fonts-noto-core, fonts-noto-color-emoji
Section: games
Priority: optional
Description: ${MANIFEST.description}
 A game that a child enjoys and a teacher can run a lesson on, with a
 classroom kiosk and results that export to CSV.
`;
}

/**
 * The package's scripts see to the AppArmor profile, and to nothing in anybody's home.
 * @param {string} appFolder
 * @param {string} debFile
 */
export function buildDeb(appFolder, debFile) {
  const tree = `${debFile}.tree`;
  /** @param {string} path @returns {string} */
  const place = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };

  cpSync(appFolder, place(HOME), { recursive: true });
  symlinkSync(`/${HOME}/roshambo`, place('usr/bin/roshambo'));
  cpSync(join(ROOT, 'LICENSE'), place('usr/share/doc/roshambo/copyright'));
  cpSync(
    join(ROOT, 'packaging', 'roshambo.desktop'),
    place('usr/share/applications/roshambo.desktop'),
  );
  for (const icon of THEME_ICONS) {
    const size = basename(icon, '.png');
    cpSync(join(ICONS, icon), place(`usr/share/icons/hicolor/${size}/apps/roshambo.png`));
  }
  cpSync(join(DEB_FILES, 'apparmor-profile'), place('usr/share/roshambo/apparmor-profile'));
  for (const script of ['postinst', 'postrm']) {
    cpSync(join(DEB_FILES, script), place(`DEBIAN/${script}`));
    chmodSync(place(`DEBIAN/${script}`), 0o755);
  }
  writeFileSync(place('DEBIAN/control'), controlFile(tree));

  run('chmod', ['-R', 'u=rwX,go=rX,a-s', tree]);
  // Where Chromium gets no user namespaces even so, it builds its sandbox with this.
  chmodSync(join(tree, HOME, 'chrome-sandbox'), 0o4755);

  // Every dpkg reads xz. A low level keeps the build short.
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, debFile]);
  rmSync(tree, { recursive: true });
}
