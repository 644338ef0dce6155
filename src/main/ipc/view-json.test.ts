import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { emptyFolder, openApp, type } from '../app/testing';
import { viewJsonOf } from './view-json';

it('a screen that can’t be built gives way to the welcome, and is logged', () => {
  const folder = emptyFolder();
  const controller = type(openApp(folder), 'Zelda', '1');
  expect(JSON.parse(viewJsonOf(controller)).screen).toBe('game');
  vi.spyOn(controller, 'view').mockImplementationOnce(() => {
    throw new TypeError('Zelda');
  });
  expect(JSON.parse(viewJsonOf(controller)).screen).toBe('welcome');
  expect(readFileSync(join(folder, 'roshambo.log'), 'utf8')).toMatch(/view failed: TypeError at/);
});
