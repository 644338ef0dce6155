import { expect, test } from 'vitest';
import { chooseVoice } from './voices';

const voice = (name, lang, more) => ({ name, lang, localService: true, default: false, ...more });

test.each([
  [
    'de',
    'German',
    [voice('Afrikaans', 'af'), voice('German+Whisper', 'de'), voice('German', 'de')],
  ],
  ['zh', 'Mandarin', [voice('Sin-ji', 'zh-HK'), voice('Mandarin', 'cmn')]],
  ['pt', 'Luciana', [voice('Joana', 'pt-PT'), voice('Luciana', 'pt_BR')]],
  ['pt', 'Joana', [voice('Joana', 'pt-PT')]],
  ['en', 'Karen', [voice('Daniel', 'en-GB'), voice('Karen', 'en-AU', { default: true })]],
  ['es', undefined, [voice('Estonian', 'est'), voice('Daniel', 'en-GB', { default: true })]],
  ['fr', undefined, [voice('Online', 'fr-FR', { localService: false })]],
])('for %s the voice is %s', (language, name, voices) => {
  expect(chooseVoice(voices, language)?.name).toBe(name);
});
