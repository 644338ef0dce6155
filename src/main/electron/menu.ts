import {
  app,
  type BaseWindow,
  BrowserWindow,
  dialog,
  Menu,
  type MenuItemConstructorOptions as Item,
  type MessageBoxOptions,
} from 'electron';
import { message, type Translator } from '../../shared/i18n';
import type { App } from '../app/controller';
import { push } from '../ipc/gate';
import { type MenuEntry, menuLayout, type MenuTitle } from './systems';

function showAbout(translator: Translator, window?: BaseWindow): void {
  const { electron, chrome, node } = process.versions;
  const lines = [message('about.versions', { electron, chrome, node }), message('about.copyright')];
  const options: MessageBoxOptions = {
    type: 'info',
    title: translator.text(message('appMenu.about')),
    message: `${app.name} ${app.getVersion()}`,
    detail: lines.map((line) => translator.text(line)).join('\n'),
    buttons: [translator.text(message('close'))],
  };
  void (window ? dialog.showMessageBox(window, options) : dialog.showMessageBox(options));
}

function itemsFor(entry: MenuEntry, roshambo: App): Item[] {
  if (entry === '-') return [{ type: 'separator' }];
  const { translator } = roshambo.preferences;
  if (entry === 'teacher') {
    const click = (): void => {
      for (const { webContents } of BrowserWindow.getAllWindows())
        push(webContents, 'onTeacherMenu', undefined);
    };
    const label = translator.text(message('bar.teacher'));
    // The page handles the key itself, because the kiosk has no menu.
    return [{ label, click, accelerator: 'CmdOrCtrl+,', registerAccelerator: false }];
  }
  // Electron's own labels for its roles are English on every system.
  const label = translator.text(message(`appMenu.${entry}`));
  if (entry === 'about')
    return [{ label, click: (_item, window) => showAbout(translator, window) }];
  const item = { label, role: entry };
  // On many layouts plus needs Shift, and people press the key without it.
  if (entry === 'zoomIn') return [item, { ...item, accelerator: 'CmdOrCtrl+=', visible: false }];
  if (entry === 'togglefullscreen' && import.meta.env.DEV)
    return [item, { role: 'toggleDevTools' }];
  return [item];
}

function menuFor(roshambo: App): Menu | null {
  const layout = menuLayout(process.platform, roshambo.lock.kiosk);
  if (!layout) return null;
  return Menu.buildFromTemplate(
    Object.entries(layout).map(([title, entries]) => ({
      label: roshambo.preferences.translator.text(message(`appMenu.${title as MenuTitle}`)),
      submenu: entries.flatMap((entry) => itemsFor(entry, roshambo)),
    })),
  );
}

/** Sets the menu. Returns a function that rebuilds it once the language or the kiosk has changed. */
export function keepMenu(roshambo: App): () => void {
  let shown: string | undefined;
  function follow(): void {
    const wanted = `${roshambo.preferences.translator.locale} ${roshambo.lock.kiosk}`;
    if (shown !== wanted) Menu.setApplicationMenu(menuFor(roshambo));
    shown = wanted;
  }
  follow();
  return follow;
}
