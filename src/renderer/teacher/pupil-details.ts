import type { PupilSummary } from '../../shared/contract/pupils';
import { language, t } from '../ui/language.svelte';

export function inNameOrder(pupils: readonly PupilSummary[] = []): PupilSummary[] {
  const { compare } = new Intl.Collator(language.translator.locale, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name));
}

export function detailsOf({
  className,
  rounds,
  robots,
  stars,
  otherNames,
}: PupilSummary): string[] {
  return [
    className,
    t('results.rounds', { rounds }),
    robots > 0 && t('teacher.pupils.robots', { robots }),
    stars > 0 && t('teacher.pupils.stars', { stars }),
    otherNames.length > 0 && t('teacher.pupils.also', { names: otherNames.join(', ') }),
  ].filter((detail) => typeof detail === 'string');
}
