import { spawn, spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

/** Full screen, focus and Alt+F4 are a window manager's work, and Xvfb comes without one. */
export default async function startWindowManager(): Promise<() => void> {
  if (process.platform !== 'linux') return () => {};
  const openbox = spawn('openbox', { stdio: 'ignore' });
  for (let tries = 0; spawnSync('xdotool', ['get_desktop']).status !== 0; tries += 1) {
    if (tries > 100) throw new Error('openbox did not start. `npm test` sets up its screen.');
    await setTimeout(100);
  }
  return () => openbox.kill();
}
