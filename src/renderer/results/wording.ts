import { type RuleSetId, SHAPES } from '../../shared/domain';
import { shownName } from '../../shared/names';
import {
  type Finding,
  hasVerdicts,
  noonOf,
  type Results,
  type RoundKind,
} from '../../shared/results';
import { ruleSet } from '../../shared/rule-sets';
import { t, text } from '../ui/language.svelte';

export function kindName({ opponent, seeded, rules }: RoundKind): string {
  const name = opponent === 'robot' ? t('results.robots') : t(`opponents.${opponent}.title`);
  const title = rules ? `${name} · ${t(`ruleSets.${rules}.title`)}` : name;
  return seeded ? t('results.seededKind', { opponent: title }) : title;
}

export const hasFifths = (rules?: RuleSetId): boolean =>
  ruleSet(rules).shapes.length > SHAPES.length;

export function chartTitle(chart: 'grid' | 'shares', rules?: RuleSetId): string {
  return t(hasFifths(rules) ? `results.fifths.${chart}` : `results.${chart}`);
}

export function pupilName(name: string): string {
  return name === '' ? t('results.noName') : text(shownName(name));
}

export function dayName(day: string): string {
  return t('results.date', { day: noonOf(day) });
}

/** What would mislead a reader of these results who didn't know it. */
export function doubtsAbout({ rules, summary }: Results): string {
  const tested = hasVerdicts(summary) ? summary.tested : undefined;
  const mixed = rules > 1 ? [t('results.mixedRules')] : [];
  return [...mixed, ...(tested ? [t('results.repeats', { rounds: tested })] : [])].join(' ');
}

export function evidenceLine(what: string, { evidence, needed }: Omit<Finding, 'verdict'>): string {
  return t('results.evidence', { what, evidence, needed });
}
