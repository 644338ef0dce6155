import { message, type Translator } from '../../shared/i18n';
import { digestOf } from '../platform/entropy';

/** A friendly name that a robot keeps, and that its builder can't choose. */
export function nicknameOf(id: string, translator: Translator): string {
  const names = translator.text(message('robots.nicknames')).split('|');
  const number = parseInt(digestOf(id).slice(0, 8), 16);
  return `${names[number % names.length]} ${1 + (Math.floor(number / names.length) % 60)}`;
}
