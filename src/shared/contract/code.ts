import type { HuntMove, HuntView } from '../bug-hunt';
import type { CodeLanguage, Exercise, RobotCode, TaskSheet, Walkthrough } from '../code';
import type { Hands, Shape } from '../domain';
import type { Message } from '../i18n';
import type { Rule } from '../robots';
import { command, query } from './call';

/** The exercise that is being played, the bug that is being hunted, or a saved robot. */
export type ProgramToSave =
  { of: 'exercise'; language: CodeLanguage } | { of: 'bug' } | { of: 'robot'; id: string };

export const CODE_CALLS = {
  /** Of the exercise that is being played. */
  walkthrough: query<{ language: CodeLanguage }, Walkthrough>(),
  /** With no move it changes nothing. */
  huntBug: command<HuntMove | undefined, HuntView>({ changesScreen: true }),
  robotCode: command<{ rules: Rule[]; played: Hands[]; choice?: Shape }, RobotCode>(),
  saveProgram: command<ProgramToSave, Message>(),
  taskSheet: query<{ exercise: Exercise }, TaskSheet>({ teacher: true }),
};
