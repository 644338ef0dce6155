import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'app';
const BUILT_PAGE = `${SCHEME}://roshambo/`;
/** Set by `npm run dev`. A built app has no way to read it. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : BUILT_PAGE;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Matches the built files and nothing with a path of its own to climb. */
const BUILT_FILE = /^\/(index\.html|assets\/\w[\w.-]*)$/;

async function serve({ url }: Request): Promise<Response> {
  const path = url === BUILT_PAGE ? '/index.html' : new URL(url).pathname;
  const type = CONTENT_TYPES[extname(path)];
  if (!type || !BUILT_FILE.test(path)) return Response.error();
  const body = await readFile(join(__dirname, '..', 'renderer', path));
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY },
  });
}

/** What must be settled before Chromium starts. */
export function lockDownProcess(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  // Proxy discovery would otherwise ask the network for a script.
  app.commandLine.appendSwitch('no-proxy-server');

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
  protocol.handle(SCHEME, serve);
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
