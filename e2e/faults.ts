import type { App } from './app';

/** Playwright gives up on a page that has crashed, so the main process does the watching. */
function breakPage(app: App, how: 'kill' | 'hang'): Promise<string> {
  return app.electron.evaluate(async ({ BrowserWindow }, how) => {
    const page = BrowserWindow.getAllWindows()[0]?.webContents;
    if (!page) throw new Error('There is no window.');
    const reloaded = new Promise<void>((resolve) => page.once('did-finish-load', () => resolve()));
    if (how === 'kill') process.kill(page.getOSProcessId(), 'SIGKILL');
    else void page.executeJavaScript('for (;;);');
    await reloaded;
    for (;;) {
      const text = await page.executeJavaScript(
        'document.activeElement.closest(".app")?.innerText',
      );
      if (text) return text;
    }
  }, how);
}

/** Each breaks the page, and gives the screen's text once it is back and takes keys. */
export const FAULTS = {
  killed: (app: App) => breakPage(app, 'kill'),
  hung: (app: App) => breakPage(app, 'hang'),
};
