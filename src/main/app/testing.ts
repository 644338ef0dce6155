import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { NEVER_YIELD } from '../platform/job';
import { openApp as openRealApp } from './controller';
import type { Launch } from './launch';
import { resultsFor } from '../results/results';
import '../../shared/testing';

export const FIXTURES = join(import.meta.dirname, '..', '..', '..', 'fixtures');
const FIXTURE_LESSON = '2026-03-03';

const openApps = new Set();

/** Ends an app as a power cut would. Windows can't remove a database that is open. */
export function kill(app) {
  if (!openApps.delete(app)) return;
  app.room.abandon();
  void app.close();
  app.store.database.close();
}

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-unit-'));
  onTestFinished(() => {
    for (const app of openApps) if (app.launch.folder.startsWith(folder)) kill(app);
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export function copyOfFixture(name: string) {
  const folder = emptyFolder();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return folder;
}

/** A copy of a data folder as version 1 wrote it: a kiosk with the PIN 2468, and one lesson. */
export const versionOneFolder = () => copyOfFixture('version-1');

export const lessonPath = (folder: string, id = FIXTURE_LESSON) =>
  join(folder, 'lessons', `${id}.jsonl`);

/** The controller, with the parts and the session on it too. */
export function openApp(folder = emptyFolder(), launch: Partial<Launch> = {}) {
  const parts = openRealApp({ folder, game: 'numbers', ...launch });
  const app = Object.assign(parts.controller, parts);
  openApps.add(app);
  onTestFinished(() => kill(app));
  return Object.defineProperty(app, 'session', { get: () => parts.player.session });
}

/** An app that has taken in its folder's earlier files. */
export async function openUpgraded(folder, launch: Partial<Launch> = {}) {
  const app = openApp(folder, launch);
  await app.upgrade();
  return app;
}

export function act(app, action) {
  app.checkTime();
  app.act(app.session.turn, action);
  app.afterCommand();
  return app;
}

export function type(app, ...answers: string[]) {
  for (const text of answers) act(app, { type: 'answer', text });
  return app;
}

export function resultsOf(app, of = { scope: 'lesson' }) {
  return resultsFor(app, { of, kind: { opponent: 'fair', seeded: false } }, NEVER_YIELD);
}
