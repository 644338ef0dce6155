import type { Side } from '../domain';
import type { Message } from '../i18n';
import type { Bout, League, Robot, RobotPlace, Rule, Rung, SavedRobot } from '../robots';
import { command, query } from './call';

export const ROBOT_CALLS = {
  /** The current class's, unless the teacher asks for another, or with null for everybody's. */
  robots: query<
    { classId?: string | null } | undefined,
    { robots: SavedRobot[]; ladder: Rung[]; classId?: string }
  >(),
  /** Their places. The place after the last rule stands for playing at random. */
  unreachableRules: query<{ rules: Rule[] }, number[]>(),
  /** Adds it if it has no id yet. Gives its id. */
  saveRobot: command<{ id?: string; visitId?: number; robot: Robot }, string>(),
  deleteRobot: command<{ id: string }>(),
  watchRobots: command<Record<Side, string> & { from: RobotPlace }, Bout>(),
  playLeague: query<{ ids: string[]; rounds: number }, League>(),
  allowRobotNames: command<{ robots: { id: string; name: string }[] }>({ teacher: true }),
  loadRobots: command<{ from: 'file' | 'folder' }, Message>({ teacher: true }),
  exportRobot: command<{ id: string }, Message>({ teacher: true }),
  /** The table of the league that was played last. */
  exportLeague: command<undefined, Message>({ teacher: true }),
};
