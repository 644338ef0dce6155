import { expect, it } from 'vitest';
import { openApp, type } from '../../app/testing';
import { erase } from '../../lessons/testing';

it('discards unsaved changes that began before a pupil was deleted, and says so once', () => {
  const app = type(openApp(), 'Ada');
  const keeper = app.unsavedClass;
  keeper.keep({ list: { source: 'Ada' } });
  expect(keeper.get()).toEqual({ list: { source: 'Ada' } });

  erase(app, 'Ada');
  keeper.keep({ list: { source: 'Ada\nBo' } });
  expect(() => keeper.get()).toRefuse('a pupil was deleted');
  expect(keeper.get()).toBeUndefined();

  keeper.keep({ list: { source: 'Bo' } });
  expect(keeper.get()).toEqual({ list: { source: 'Bo' } });
});
