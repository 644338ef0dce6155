import type { Choices } from '../../shared/contract/teacher';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)$/;

/** Until a teacher chooses, the paper is that of the system's country. */
export function choicesOf(remembered: Partial<Choices> = {}, systemLanguage = ''): Choices {
  return {
    paper: remembered.paper ?? (LETTER_COUNTRIES.test(systemLanguage) ? 'Letter' : 'A4'),
    oneMatch: remembered.oneMatch ?? false,
    listedOnly: remembered.listedOnly ?? false,
  };
}
