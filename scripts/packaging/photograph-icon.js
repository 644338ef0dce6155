// Runs in Electron, because only a browser can draw a hand whose fingers are CSS paths.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, session } from 'electron';
import { fail, ROOT } from '../lib/run.js';

const LARGEST = 1024;
const SIZES = [16, 32, 48, 64, 128, 256, 512, LARGEST];

async function photograph() {
  // Otherwise Electron asks the network for a dictionary.
  session.defaultSession.setSpellCheckerLanguages([]);
  const window = new BrowserWindow({
    width: LARGEST,
    height: LARGEST,
    show: false,
    frame: false,
    transparent: true,
    webPreferences: { offscreen: true },
  });
  await window.loadFile(process.argv[2] ?? '');
  await window.webContents.executeJavaScript(
    'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
  );
  const picture = await window.webContents.capturePage();
  for (const size of SIZES) {
    const icon = picture.resize({ width: size, height: size, quality: 'best' });
    writeFileSync(join(ROOT, 'packaging', 'icons', `${size}x${size}.png`), icon.toPNG());
  }
  app.quit();
}

app.disableHardwareAcceleration();
app.whenReady().then(photograph).catch(fail);
