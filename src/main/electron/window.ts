import { join } from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, screen } from 'electron';
import icon from '../../../packaging/icons/128x128.png?asset';
import type { App } from '../app/controller';
import { type Box, fitInto } from './bounds';
import { PAGE_URL } from './security';
import { needsWindowIcon } from './systems';

const FIRST_SIZE = { width: 1200, height: 760 };
/** The page's own `--table` colours, so that nothing flashes before it is drawn. */
const BACKGROUND = { light: '#fff3d9', dark: '#191736' };

function startingBounds(remembered?: Box): Box {
  if (remembered) return fitInto(remembered, screen.getDisplayMatching(remembered).workArea);
  const area = screen.getPrimaryDisplay().workArea;
  const x = area.x + Math.round((area.width - FIRST_SIZE.width) / 2);
  const y = area.y + Math.round((area.height - FIRST_SIZE.height) / 2);
  return fitInto({ x, y, ...FIRST_SIZE }, area);
}

export function applyTheme({ settings }: App): void {
  const { theme } = settings.values;
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
}

/** What every window that shows our page has in common. */
export function pageOptions(): BrowserWindowConstructorOptions {
  return {
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      preload: join(__dirname, '..', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: import.meta.env.DEV,
    },
  };
}

export function openWindow(roshambo: App): BrowserWindow {
  applyTheme(roshambo);
  const remembered = roshambo.state.values.window;
  const window = new BrowserWindow({
    ...startingBounds(remembered),
    minWidth: 640,
    minHeight: 480,
    title: 'Roshambo',
    kiosk: roshambo.lock.kiosk,
    ...pageOptions(),
  });
  void window.loadURL(PAGE_URL);
  // Setting it takes a few milliseconds, which the page's load need not wait for.
  if (needsWindowIcon(process.platform))
    window.webContents.once('did-finish-load', () => window.setIcon(icon));
  if (remembered?.maximized && !roshambo.lock.kiosk) window.maximize();

  window.on('close', () => {
    if (roshambo.lock.kiosk || window.isFullScreen()) return;
    roshambo.state.update({
      window: { ...window.getNormalBounds(), maximized: window.isMaximized() },
    });
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
