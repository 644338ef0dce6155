// What Roshambo is measured against: Electron's defaults, the same size of window, one field.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- CommonJS, as the app's own build is
const electron = require('electron');

void electron.app.whenReady().then(() => {
  return new electron.BrowserWindow({ width: 1200, height: 760 }).loadFile(
    `${__dirname}/index.html`,
  );
});
