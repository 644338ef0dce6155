import { isDeepStrictEqual } from 'node:util';
import { app, BrowserWindow, screen } from 'electron';
import type { App } from '../app/controller';
import type { Page } from '../ipc/gate';
import { fitInto } from './bounds';
import { SLIDES_URL } from './security';
import { type Placement, placeSlides } from './slides-placement';
import { isWayland } from './systems';
import { watchOver } from './watchdog';
import { pageOptions } from './window';

const ORDINARY_SIZE = { width: 800, height: 600 };

/** Opens the slides' own window when they need one, and keeps it on the right display. */
export class SlidesWindow {
  #open?: { window: BrowserWindow; placement: Placement };

  constructor(
    private readonly main: BrowserWindow,
    private readonly roshambo: App,
  ) {
    const follow = (): void => this.follow();
    screen.on('display-added', follow);
    screen.on('display-removed', follow);
    screen.on('display-metrics-changed', follow);
    // The app ends only when every window has closed.
    main.on('closed', () => this.#close());
  }

  get page(): Page | undefined {
    return this.#open && { contents: this.#open.window.webContents, url: SLIDES_URL };
  }

  follow(): void {
    const { slides } = this.roshambo;
    if (!slides.showing || this.main.isDestroyed()) return this.#close();
    const placement = this.#placement();
    const isInOwnWindow = placement.in !== 'mainWindow';
    slides.change(isInOwnWindow ? { isInOwnWindow, wantsOwnWindow: true } : { isInOwnWindow });
    if (!isDeepStrictEqual(placement, this.#open?.placement)) {
      // A full-screen window can't be moved, and the page holds nothing, so it is made anew.
      this.#close();
      if (isInOwnWindow) this.#open = { window: this.#create(placement), placement };
    }
    // Setting the app's menu gives it to every window again.
    if (process.platform !== 'darwin') this.#open?.window.removeMenu();
  }

  #placement(): Placement {
    const { slides, lock } = this.roshambo;
    const ozone = app.commandLine.getSwitchValue('ozone-platform');
    return placeSlides({
      displays: screen.getAllDisplays(),
      teachers: screen.getDisplayMatching(this.main.getNormalBounds()),
      canPlaceWindows: !isWayland(process.platform, ozone, process.env),
      kiosk: lock.kiosk,
      wantsOwnWindow: slides.showing?.wantsOwnWindow,
    });
  }

  #create(placement: Placement): BrowserWindow {
    const beside = this.main.getNormalBounds();
    const { workArea } = screen.getDisplayMatching(beside);
    const ordinary = fitInto(
      { x: beside.x + beside.width, y: beside.y, ...ORDINARY_SIZE },
      workArea,
    );
    const window = new BrowserWindow({
      ...pageOptions(),
      ...(placement.in === 'display' ? { ...placement.bounds, fullscreen: true } : ordinary),
      title: 'Roshambo',
      show: false,
    });
    void window.loadURL(SLIDES_URL).catch(() => {});
    // On the wall it leaves the keyboard, and so the clicker, to the teacher's window.
    if (placement.in === 'display') window.showInactive();
    else window.show();
    watchOver(window.webContents, this.roshambo);
    window.on('closed', () => {
      const wasClosedByHand = this.#open?.window === window;
      if (!wasClosedByHand) return;
      this.#open = undefined;
      this.roshambo.slides.close();
    });
    return window;
  }

  #close(): void {
    const window = this.#open?.window;
    this.#open = undefined;
    window?.destroy();
  }
}
