import type { ROBOT_CALLS } from '../../../shared/contract/robots';
import { LIMITS } from '../../../shared/domain';
import { type Message, message, sentences } from '../../../shared/i18n';
import { readName } from '../../../shared/names';
import { type League, type Robot } from '../../../shared/robots';
import { playLeague } from '../../analysis/league';
import { unreachableIn } from '../../game/opponents/unreachable';
import { MAX_SEED, seededRandom } from '../../game/seeded';
import { requireSafeTarget } from '../../export/safe-target';
import { replaceFile } from '../../platform/atomic-file';
import { randomSource } from '../../platform/entropy';
import { UserError, writing } from '../../platform/errors';
import { runInSlices } from '../../platform/job';
import { BOM, toCsv } from '../../platform/spreadsheet';
import { readRobotFile, readRobotFolder, rowsOf } from '../../robots/files';
import { readRobot, readRules, toStored } from '../../robots/format';
import type { FileType, HandlerContext, Handlers } from '../handler';

/** Keeps what every system allows in a file's name. */
const fileNameFor = ({ name }: Robot): string =>
  `robot-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, LIMITS.name)}`;

export function robotHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof ROBOT_CALLS> {
  const { robots, settings } = controller;
  let league: League | undefined;
  // One source for the whole run, so that under a seed a rematch is still a new match.
  const random = randomSource(controller.launch.seed);

  async function save(name: string, type: FileType, content: string): Promise<Message> {
    const path = await windowServices.chooseWhereToSave(name, type);
    writing(path, () => replaceFile(requireSafeTarget(path, controller.launch.folder), content));
    return message('files.saved', { path });
  }

  /** A robot that is here already is not added again. */
  function addLoaded(loaded: readonly Robot[], problems: readonly Message[]): Message {
    const keyOf = (robot: Robot): string => JSON.stringify(toStored(robot));
    const known = new Set(robots.list().map(keyOf));
    const fresh = loaded.filter((robot) => !known.has(keyOf(robot)));
    for (const robot of fresh) robots.add(robot);
    const said = sentences(message('robots.loaded', { count: fresh.length }), ...problems);
    if (problems.length > 0) throw new UserError(said);
    return said;
  }

  return {
    robots(request) {
      const chosen = controller.lock.unlocked ? request?.classId : undefined;
      const classId = chosen === undefined ? controller.current.value.facts.classId : chosen;
      return {
        robots: robots.list(classId),
        ladder: robots.ladder(),
        classId: classId ?? undefined,
      };
    },
    allowRobotNames: (request) => void robots.allowNames(request.robots),
    unreachableRules: ({ rules }) => unreachableIn(readRules(rules)),
    saveRobot({ id, visitId = controller.session.visitId, robot: sent }) {
      robots.require('build');
      // A save can arrive after its player has gone, and must not become the next one's.
      if (visitId !== controller.session.visitId) throw new UserError(message('robots.notYours'));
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
    watchRobots: ({ from, ...ids }) => robots.watch(ids, from, random),
    async playLeague({ ids, rounds }, pause) {
      robots.require('league');
      const entrants = robots.entrants(ids, controller.translator);
      if (entrants.length < 2) throw new UserError(message('league.needsTwo'));
      // The system's generator is too slow for millions of draws, so it only gives the seed.
      const seed = controller.launch.seed ?? random(MAX_SEED);
      league = await runInSlices(playLeague(entrants, rounds, seededRandom(seed)), pause);
      return league;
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
      if (!league) throw new UserError(message('request.refused'));
      const csv = toCsv(rowsOf(league), settings.values.csvSeparator);
      return save('roshambo-league', 'csv', BOM + csv);
    },
  };
}
