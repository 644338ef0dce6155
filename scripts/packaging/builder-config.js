import { basename, join } from 'node:path';
import { fail, ROOT } from '../lib/run.js';
import { LICENSES_FILE } from './licenses.js';
import { UNBUNDLED } from './unbundled.js';

export const DIST = join(ROOT, 'dist');

const ICON = 'packaging/icons/1024x1024.png';

/** Each keeps all its regions. Chromium reports a system language only if it has its locale. */
const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'ru', 'zh', 'ja', 'hi', 'ar'];

/** macOS asks before the app may use such a place, unless somebody chose it in a file window. */
const MAC_USAGE_STRINGS = Object.fromEntries(
  [
    'NetworkVolumes',
    'FileProviderDomain',
    'RemovableVolumes',
    'DesktopFolder',
    'DocumentsFolder',
    'DownloadsFolder',
  ].map((place) => [
    `NS${place}UsageDescription`,
    'Roshambo needs this to use your class folder, or a file that you asked it to open or save.',
  ]),
);

/**
 * A Windows signing key has to stay in certified hardware: Microsoft's service, or a token.
 * @param {NodeJS.ProcessEnv} env
 * @returns {import('electron-builder').WindowsConfiguration}
 */
function windowsSigning(env) {
  if (env.WINDOWS_CERTIFICATE_SHA1)
    return { signtoolOptions: { certificateSha1: env.WINDOWS_CERTIFICATE_SHA1 } };
  if (!env.AZURE_SIGNING_ACCOUNT) return {};
  /** @param {string} name */
  const needed = (name) => env[name] || fail(`Signing with Azure needs ${name} too.`);
  return {
    azureSignOptions: {
      codeSigningAccountName: env.AZURE_SIGNING_ACCOUNT,
      endpoint: needed('AZURE_SIGNING_ENDPOINT'),
      certificateProfileName: needed('AZURE_SIGNING_PROFILE'),
      publisherName: needed('AZURE_SIGNING_PUBLISHER'),
    },
  };
}

/** @returns {import('electron-builder').Configuration} */
export function builderConfig() {
  const hasMacCertificate = Boolean(process.env.CSC_LINK || process.env.CSC_NAME);
  return {
    // Windows and macOS know an upgrade by this name, so it must never change.
    appId: 'invalid.roshambo',
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { output: DIST, buildResources: 'packaging' },
    publish: null,

    files: [
      'out/{main,preload,renderer}/**',
      ...Object.entries(UNBUNDLED).map(([name, filter]) => {
        const folder = `node_modules/${name}`;
        return { from: folder, to: folder, filter };
      }),
    ],
    // All else is bundled. Electron is a dependency only for `npm install --global`.
    beforeBuild: async () => false,
    extraMetadata: { dependencies: null },
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: LICENSES_FILE, to: basename(LICENSES_FILE) },
    ],
    electronLanguages: LANGUAGES,
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      grantFileProtocolExtraPrivileges: false,
      // Setting a fuse breaks the signature, and Apple silicon runs nothing without one.
      resetAdHocDarwinSignature: true,
    },

    linux: { target: 'dir', executableName: 'roshambo' },

    win: {
      target: ['nsis', 'zip'],
      executableName: 'roshambo',
      icon: ICON,
      ...windowsSigning(process.env),
    },
    nsis: {
      artifactName: '${name}-${version}-${os}-${arch}-setup.${ext}',
      // Only the assisted installer offers the choice of user and takes `/allusers`.
      oneClick: false,
      perMachine: false,
      deleteAppDataOnUninstall: false,
      // Both serve an updater, and the app has none.
      differentialPackage: false,
      packElevateHelper: false,
    },

    mac: {
      target: { target: 'dmg', arch: 'universal' },
      category: 'public.app-category.educational-games',
      icon: ICON,
      extendInfo: MAC_USAGE_STRINGS,
      identity: hasMacCertificate ? undefined : '-',
    },
    dmg: { writeUpdateInfo: false },
  };
}
