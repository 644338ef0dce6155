import * as v from 'valibot';
import { LIMITS } from '../domain';
import type { Message } from '../i18n';
import {
  type Bout,
  type League,
  ROBOT_LIMITS,
  ROBOT_PLACES,
  type Rule,
  type Rung,
  RUNGS,
  type SavedRobot,
} from '../robots';
import { between } from '../schemas';
import { command, query, text, typed } from './call';

// What is inside a robot is checked as a file's is, by `readRobot` and `readRules`.
const rules = v.custom<Rule[]>(Array.isArray);
const robot = v.strictObject({ name: text, look: v.any(), rules });
const id = v.strictObject({ id: text });

export const ROBOT_CALLS = {
  /** The current class's, unless the teacher asks for another, or with null for everybody's. */
  robots: query({
    request: v.optional(v.strictObject({ classId: v.optional(v.nullable(text)) })),
    reply: typed<{ robots: SavedRobot[]; ladder: Rung[]; classId?: string }>(),
  }),
  /** Their places. The place after the last rule stands for playing at random. */
  unreachableRules: query({ request: v.strictObject({ rules }), reply: typed<number[]>() }),
  /** Adds it if it has no id yet. Gives its id. */
  saveRobot: command({
    request: v.strictObject({ id: v.optional(text), visitId: v.optional(v.number()), robot }),
    reply: typed<string>(),
  }),
  deleteRobot: command({ request: id }),
  deletedRobots: query({ reply: typed<SavedRobot[]>() }),
  bringBackRobot: command({ request: id }),
  watchRobots: command({
    request: v.strictObject({ player: text, opponent: text, from: v.picklist(ROBOT_PLACES) }),
    reply: typed<Bout>(),
  }),
  playLeague: query({
    request: v.strictObject({
      ids: v.pipe(v.array(text), v.maxLength(ROBOT_LIMITS.robots + RUNGS.length)),
      rounds: between(1, LIMITS.matchRounds),
    }),
    reply: typed<League>(),
  }),
  allowRobotNames: command({
    request: v.strictObject({
      robots: v.pipe(
        v.array(v.strictObject({ id: text, name: text })),
        v.maxLength(ROBOT_LIMITS.robots),
      ),
    }),
    teacher: true,
    changesRoom: true,
  }),
  loadRobots: command({
    request: v.strictObject({ from: v.picklist(['file', 'folder']) }),
    reply: typed<Message>(),
    teacherInKiosk: true,
  }),
  exportRobot: command({ request: id, reply: typed<Message>(), teacherInKiosk: true }),
  /** The table of the league that was played last. */
  exportLeague: command({ reply: typed<Message>(), teacherInKiosk: true }),
};
