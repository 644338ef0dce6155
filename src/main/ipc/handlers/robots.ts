import type { ROBOT_CALLS } from '../../../shared/contract/robots';
import { LIMITS } from '../../../shared/domain';
import { type Message, message, sentences } from '../../../shared/i18n';
import { readName } from '../../../shared/names';
import type { Robot } from '../../../shared/robots';
import { unreachableIn } from '../../game/opponents/unreachable';
import { requireSafeTarget } from '../../export/safe-target';
import { replaceFile } from '../../platform/atomic-file';
import { UserError, writing } from '../../platform/errors';
import { BOM, toCsv } from '../../platform/spreadsheet';
import { readRobotFile, readRobotFolder, rowsOf } from '../../robots/files';
import { readRobot, readRules, toStored } from '../../robots/format';
import type { FileType, HandlerContext, Handlers } from '../handler';

/** Keeps what every system allows in a file's name. */
const fileNameFor = ({ name }: Robot): string =>
  `robot-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, LIMITS.name)}`;

export function robotHandlers(context: HandlerContext): Handlers<keyof typeof ROBOT_CALLS> {
  const { windowServices, robots, leagues, settings, launch, lock, current, player } = context;

  async function save(name: string, type: FileType, content: string): Promise<Message> {
    const path = await windowServices.chooseWhereToSave(name, type);
    writing(path, () => replaceFile(requireSafeTarget(path, launch.folder), content));
    return message('files.saved', { path });
  }

  function addLoaded(loaded: readonly Robot[], problems: readonly Message[]): Message {
    const count = robots.addLoaded(loaded);
    const said = sentences(message('robots.loaded', { count }), ...problems);
    if (problems.length > 0) throw new UserError(said);
    return said;
  }

  return {
    robots(request) {
      const chosen = lock.unlocked ? request?.classId : undefined;
      const classId = chosen === undefined ? current.facts.classId : chosen;
      return {
        robots: robots.list(classId),
        ladder: robots.ladder(),
        classId: classId ?? undefined,
      };
    },
    allowRobotNames: (request) => void robots.allowNames(request.robots),
    unreachableRules: ({ rules }) => unreachableIn(readRules(rules)),
    saveRobot({ id, visitId = player.session.visitId, robot: sent }) {
      robots.require('build');
      // A save can arrive after its player has gone, and must not become the next one's.
      if (visitId !== player.session.visitId) throw new UserError(message('robots.notYours'));
      if (readName(sent.name, '') === undefined)
        throw new UserError(message('nameTooLong', { limit: LIMITS.name }));
      const robot = readRobot(toStored(sent));
      if (id === undefined) return robots.add(robot);
      robots.change(id, robot);
      return id;
    },
    deleteRobot({ id }) {
      robots.require('build');
      robots.remove(id);
    },
    deletedRobots: () => robots.deleted(),
    bringBackRobot({ id }) {
      robots.require('build');
      robots.bringBack(id);
    },
    watchRobots: ({ from, ...ids }) => robots.watch(ids, from),
    async playLeague({ ids, rounds }, yieldPoint) {
      const isTeachers = lock.teacherOpen;
      const played = await leagues.play(ids, rounds, context.preferences.translator, yieldPoint);
      if (isTeachers) context.slides.league = { lesson: current.id, played };
      return played;
    },
    async loadRobots({ from }) {
      if (from === 'file')
        return addLoaded([readRobotFile(await windowServices.chooseFile('json'))], []);
      const found = readRobotFolder(await windowServices.chooseFolder());
      return addLoaded(found.robots, found.problems);
    },
    exportRobot({ id }) {
      const robot = robots.find(id);
      return save(fileNameFor(robot), 'json', `${JSON.stringify(toStored(robot), null, 2)}\n`);
    },
    exportLeague() {
      const league = leagues.last;
      if (!league) throw new UserError(message('request.refused'));
      const csv = toCsv(rowsOf(league), settings.values.csvSeparator);
      return save('roshambo-league', 'csv', BOM + csv);
    },
  };
}
