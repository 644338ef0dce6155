import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { words } from './wording';

export function desktopMenu(openTeacher: () => void): Menu {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: `${words.about(process.versions)}\n${words.copyright}`,
  });

  // The page handles the key itself, because the kiosk has no menu.
  const teacher: Item = {
    label: words.menu.teacher,
    accelerator: 'CmdOrCtrl+,',
    registerAccelerator: false,
    click: openTeacher,
  };
  const view: Item = {
    label: words.menu.view,
    submenu: [
      { role: 'resetZoom' },
      { role: 'zoomIn' },
      // On many layouts plus needs Shift, and people press the key without it.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      { role: 'zoomOut' },
      { type: 'separator' },
      { role: 'togglefullscreen' },
      ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
    ],
  };

  return Menu.buildFromTemplate(
    process.platform === 'darwin'
      ? [
          { role: 'appMenu' },
          { label: words.menu.game, submenu: [teacher, { role: 'close' }] },
          // Without these roles macOS has no copy or paste in a text field.
          { role: 'editMenu' },
          view,
          { role: 'windowMenu' },
        ]
      : [
          { label: words.menu.game, submenu: [teacher, { type: 'separator' }, { role: 'quit' }] },
          view,
          { label: words.menu.help, submenu: [{ role: 'about' }] },
        ],
  );
}
