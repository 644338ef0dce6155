import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { NO_PAUSE } from '../platform/job';
import { AppController } from './controller';
import type { Launch } from './launch';
import { resultsFor } from '../results/results';
import '../../shared/testing';

export const FIXTURES = join(import.meta.dirname, '..', '..', '..', 'fixtures');
export const FIXTURE_LESSON = '2026-03-03';

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-unit-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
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

export function openApp(folder = emptyFolder(), launch: Partial<Launch> = {}) {
  return new AppController({ folder, game: 'numbers', ...launch });
}

export function type(controller: AppController, ...answers: string[]) {
  for (const text of answers) {
    controller.act(controller.view().turn, { type: 'answer', text });
    controller.idle.restart();
  }
  return controller;
}

export function resultsOf(controller: AppController, of = { scope: 'lesson' }) {
  return resultsFor(controller, { of, kind: { opponent: 'fair', seeded: false } }, NO_PAUSE);
}
