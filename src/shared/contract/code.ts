import * as v from 'valibot';
import { type BugAnswer, type BugId, BUGS, FIXES, type HuntView, TEST_ANSWERS } from '../bug-hunt';
import {
  CODE_LANGUAGES,
  EXERCISES,
  type RobotCode,
  type TaskSheet,
  type Walkthrough,
} from '../code';
import { SHAPES } from '../domain';
import type { Message } from '../i18n';
import type { Rule } from '../robots';
import { between } from '../schemas';
import { command, query, text, typed } from './call';

const language = v.picklist(CODE_LANGUAGES);
const shape = v.picklist(SHAPES);

const huntMove = v.variant('type', [
  v.strictObject({ type: v.literal('open'), bug: v.picklist(BUGS) }),
  v.strictObject({ type: v.literal('play'), answer: v.picklist(TEST_ANSWERS) }),
  v.strictObject({ type: v.literal('run') }),
  v.strictObject({ type: v.literal('point'), line: between(1, 100) }),
  v.strictObject({ type: v.literal('fix'), fix: v.picklist(FIXES) }),
  v.strictObject({ type: v.literal('close') }),
]);

/** The exercise that is being played, the bug that is being hunted, or a saved robot. */
const programToSave = v.variant('of', [
  v.strictObject({ of: v.literal('exercise'), language }),
  v.strictObject({ of: v.literal('bug') }),
  v.strictObject({ of: v.literal('robot'), id: text }),
]);
export type ProgramToSave = v.InferOutput<typeof programToSave>;

export const CODE_CALLS = {
  /** Of the exercise that is being played. */
  walkthrough: query({ request: v.strictObject({ language }), reply: typed<Walkthrough>() }),
  /** With no move it changes nothing. */
  huntBug: command({
    request: v.optional(huntMove),
    reply: typed<HuntView>(),
    changesScreen: true,
  }),
  robotCode: command({
    request: v.strictObject({
      rules: v.custom<Rule[]>(Array.isArray),
      played: v.array(v.strictObject({ player: shape, opponent: shape })),
      choice: v.optional(shape),
    }),
    reply: typed<RobotCode>(),
  }),
  saveProgram: command({ request: programToSave, reply: typed<Message>() }),
  bugAnswers: query({ reply: typed<Record<BugId, BugAnswer>>(), teacher: true }),
  taskSheet: query({
    request: v.strictObject({ exercise: v.picklist(EXERCISES) }),
    reply: typed<TaskSheet>(),
    teacher: true,
  }),
};
