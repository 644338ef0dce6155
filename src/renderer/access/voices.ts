import type { LanguageCode } from '../../shared/i18n';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'localService' | 'default'>;

/** The tags that can read each catalogue, best first, where its own code is not the whole story. */
const TAGS: Partial<Record<LanguageCode, readonly string[]>> = {
  en: ['en-gb', 'en-us', 'en'],
  pt: ['pt-br', 'pt'],
  // Not all of `zh`: Hong Kong's voices speak Cantonese. eSpeak calls Mandarin `cmn`.
  zh: ['zh-cn', 'cmn', 'zh-sg', 'zh-tw'],
};

function speaks({ lang }: Voice, tag: string): boolean {
  return `${lang.toLowerCase().replace('_', '-')}-`.startsWith(`${tag}-`);
}

/** A voice that works without a network: the computer's own choice if it fits, else the plainest. */
export function chooseVoice<V extends Voice>(voices: V[], language: LanguageCode): V | undefined {
  const local = voices.filter(({ localService }) => localService);
  const fitting = (TAGS[language] ?? [language]).map((tag) =>
    local.filter((voice) => speaks(voice, tag)),
  );
  // eSpeak lists each voice again in a hundred disguises, such as "German+Whisper".
  const best = fitting.find(({ length }) => length > 0) ?? [];
  return (
    fitting.flat().find((voice) => voice.default) ??
    best.toSorted((a, b) => a.name.length - b.name.length)[0]
  );
}
