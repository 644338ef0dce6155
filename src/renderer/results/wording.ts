import { shownName } from '../../shared/names';
import { type Finding, noonOf, type Results, type RoundKind } from '../../shared/results';
import { t, text } from '../ui/language.svelte';

export function kindName({ opponent, seeded }: RoundKind): string {
  const title = opponent === 'robot' ? t('results.robots') : t(`opponents.${opponent}.title`);
  return seeded ? t('results.seededKind', { opponent: title }) : title;
}

export function pupilName(name: string): string {
  return name === '' ? t('results.noName') : text(shownName(name));
}

export function dayName(day: string): string {
  return t('results.date', { day: noonOf(day) });
}

/** What would mislead a reader of these results who didn't know it. */
export function doubtsAbout({ rules, summary: { tested } }: Results): string {
  const mixed = rules > 1 ? [t('results.mixedRules')] : [];
  return [...mixed, ...(tested ? [t('results.repeats', { rounds: tested })] : [])].join(' ');
}

export function evidenceLine(what: string, { evidence, needed }: Omit<Finding, 'verdict'>): string {
  return t('results.evidence', { what, evidence, needed });
}
