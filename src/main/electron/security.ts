import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol, type ProtocolResponse, session } from 'electron';

const SCHEME = 'app';
const BUILT_PAGE = `${SCHEME}://roshambo/`;
/** Set by `npm run dev`. A built app has no way to read it. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : BUILT_PAGE;
export const SLIDES_URL = `${PAGE_URL}#slides`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};
const NET_ERROR_NOT_FOUND = -6;

/** Matches the built files and nothing with a path of its own to climb. */
const BUILT_FILE = /^\/(index\.html|assets\/\w[\w.-]*)$/;

function respondTo(url: string): ProtocolResponse {
  const { pathname } = new URL(url);
  const path = pathname === '/' ? '/index.html' : pathname;
  const file = join(__dirname, '..', 'renderer', path);
  const mimeType = MIME_TYPES[extname(path)];
  if (!mimeType || !BUILT_FILE.test(path) || !existsSync(file))
    return { error: NET_ERROR_NOT_FOUND };
  const headers = { 'Content-Security-Policy': POLICY };
  return { data: readFileSync(file), mimeType, charset: 'utf-8', headers };
}

/** What must be settled before Chromium starts. */
export function lockDownProcess(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // Proxy discovery would otherwise ask the network for a script.
  app.commandLine.appendSwitch('no-proxy-server');
  // On Linux the page has no voices without this. Nothing starts until the page asks for them.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  // With no traffic to isolate, a process for the network would only cost time and memory.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2'];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());

  app.on('web-contents-created', (_event, contents) => {
    // This also covers a file dropped on the window.
    contents.on('will-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Denies everything that a page could ask of its session. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  // Its successor, `protocol.handle`, loads the whole fetch API first, which adds a third to this
  // process's work at every start. `registerSource` is the way out, but Electron 41 lacks it.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(respondTo(url)));
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // With any language set, the spellchecker fetches a dictionary even while it is off.
  defaultSession.setSpellCheckerLanguages([]);
  if (DEV_SERVER) return;
  const urls = ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) =>
    answer({ cancel: true }),
  );
}
