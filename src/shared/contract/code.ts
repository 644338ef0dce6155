import type { CodeLanguage, Walkthrough } from '../code';
import type { Message } from '../i18n';
import { command, query } from './call';

export const CODE_CALLS = {
  /** Both are about the exercise that is being played. */
  walkthrough: query<{ language: CodeLanguage }, Walkthrough>(),
  saveProgram: command<{ language: CodeLanguage }, Message>(),
};
