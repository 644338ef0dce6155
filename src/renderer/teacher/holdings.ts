import { language, t } from '../ui/language.svelte';

/** What there is of a pupil, as part of a sentence: "12 rounds, 1 robot and 2 stars". */
export function holdingsOf({
  rounds,
  robots,
  stars,
  listed,
}: {
  rounds: number;
  robots: number;
  stars: number;
  listed: boolean;
}): string {
  const things = [
    rounds > 0 && t('results.rounds', { rounds }),
    robots > 0 && t('teacher.pupils.robots', { robots }),
    stars > 0 && t('teacher.pupils.stars', { stars }),
    listed && t('teacher.pupils.listLine'),
  ].filter((thing) => thing !== false);
  return things.length > 0
    ? new Intl.ListFormat(language.translator.locale).format(things)
    : t('teacher.pupils.nameOnly');
}
