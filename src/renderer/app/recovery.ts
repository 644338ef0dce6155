import type { View } from '../../shared/view';
import { bridge } from './bridge';

/** An error this soon after a reload is taken to be the same one again. */
const SOON_MS = 3_000;

async function recover(): Promise<void> {
  const { view: json } = await bridge.view();
  if (!json) return;
  const { computer, turn }: View = JSON.parse(json);
  // Somebody at a desktop can start the app again, and a teacher may be half-way through a form.
  if (!computer.kiosk || computer.teacherOpen) return;

  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type !== 'reload' || performance.now() > SOON_MS) return location.reload();
  // This screen can't be drawn, so the welcome takes its place. The wait keeps a loop slow.
  await bridge.act({ turn, action: { type: 'new-player' } });
  setTimeout(() => location.reload(), SOON_MS);
}

/**
 * An error can leave the screen half drawn and deaf to keys, so a kiosk then reloads it. That loses
 * nothing, because the session lives in the main process.
 */
export function recoverFromErrors(): void {
  let recovering = false;
  function onError(): void {
    if (recovering) return;
    recovering = true;
    void recover().then(() => setTimeout(() => (recovering = false), 2 * SOON_MS));
  }
  // Chromium also reports harmless things here, such as a resize loop. Those carry no error.
  addEventListener('error', ({ error }) => error && onError());
  addEventListener('unhandledrejection', onError);
}
