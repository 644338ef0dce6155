import { t } from '../ui/language.svelte';

/** What a stage is called, by how many are left in it. */
export function stageName(count: number): string {
  if (count > 8) return t('knockout.stage', { count });
  if (count > 2) return t(count === 8 ? 'knockout.quarterFinals' : 'knockout.semiFinals');
  return t(count === 2 ? 'knockout.final' : 'knockout.champion');
}
