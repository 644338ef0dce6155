import { expect, it } from 'vitest';
import { UnsavedClassKeeper } from './unsaved';

it('discards unsaved changes that began before a pupil was deleted, and says so once', () => {
  let deletions = 3;
  const keeper = new UnsavedClassKeeper(() => deletions);
  keeper.keep({ list: { source: 'Ada' } });
  expect(keeper.get()).toEqual({ list: { source: 'Ada' } });

  deletions += 1;
  keeper.keep({ list: { source: 'Ada\nBo' } });
  expect(() => keeper.get()).toRefuse('a pupil was deleted');
  expect(keeper.get()).toBeUndefined();

  keeper.keep({ list: { source: 'Bo' } });
  expect(keeper.get()).toEqual({ list: { source: 'Bo' } });
});
