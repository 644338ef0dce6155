import type { Listing } from '../../shared/code';
import { t } from '../ui/language.svelte';

/** For a screen reader. Lines count from 1. */
export function lineInWords(listing: Listing, line: number): string {
  const code = (listing[line - 1] ?? []).map(({ text }) => text).join('');
  return `${t('code.line', { line })}: ${code.trim()}`;
}
