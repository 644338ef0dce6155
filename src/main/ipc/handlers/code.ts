// What is in main/code is imported when it is first asked for, to keep the start quick.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HuntMove } from '../../../shared/bug-hunt';
import { type Exercise, isExercise } from '../../../shared/code';
import type { CODE_CALLS, ProgramToSave } from '../../../shared/contract/code';
import { english, message } from '../../../shared/i18n';
import { shownName } from '../../../shared/names';
import type { Hunt } from '../../code/hunt/hunt';
import type { Program } from '../../code/program';
import { requireSafeTarget } from '../../export/safe-target';
import type { History } from '../../game/history';
import { replaceFile } from '../../platform/atomic-file';
import { randomSource } from '../../platform/entropy';
import { refuse, writing } from '../../platform/errors';
import { readRules } from '../../robots/format';
import type { HandlerContext, Handlers } from '../handler';

export function codeHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof CODE_CALLS> {
  // A source of its own, so that these rounds never shift a seeded lesson.
  const random = randomSource(controller.launch.seed);
  let opened: { visitId: number; hunt: Hunt } | undefined;

  function requireOffered(): void {
    const { lock, offer } = controller;
    if (!lock.teacherOpen && !offer.extras.includes('code')) refuse(message('code.off'));
  }

  function playing(): { id: Exercise; history: History } {
    const { playing } = controller.session;
    if (!playing || !isExercise(playing.id)) refuse(message('request.refused'));
    return { id: playing.id, history: playing.history };
  }

  /** A hunt goes with its player. */
  function openHunt(): Hunt | undefined {
    return opened?.visitId === controller.session.visitId ? opened.hunt : undefined;
  }

  async function moveInHunt(move: HuntMove): Promise<void> {
    const { visitId } = controller.session;
    const { Hunt } = await import('../../code/hunt/hunt');
    const hunt = openHunt();
    if (move.type === 'open') opened = { visitId, hunt: new Hunt(move.bug, random) };
    else if (move.type === 'close') opened = undefined;
    else if (move.type === 'play') hunt?.play(move.answer);
    else if (move.type === 'point') hunt?.point(move.line);
    else if (move.type === 'fix') hunt?.fix(move.fix);
    else {
      hunt?.run();
      if (hunt?.stage === 'caught') controller.bugs.add(hunt.id);
    }
  }

  async function programFor(request: ProgramToSave): Promise<Program> {
    if (request.of === 'bug') return openHunt()?.program ?? refuse(message('request.refused'));
    if (request.of === 'robot') {
      // Its name is a pupil's own text, and a file in the kiosk's folder would outlast their deletion.
      controller.lock.requireUnconfined();
      const { robotProgram } = await import('../../code/robot-program');
      return robotProgram(controller.robots.find(request.id));
    }
    const { programOf } = await import('../../code/walkthrough');
    return programOf(playing().id, request.language);
  }

  /** A save dialog is a file browser, so a kiosk's pupil saves to one fixed folder. */
  async function pathFor({ name, type }: Program): Promise<string> {
    if (!controller.lock.confined) return windowServices.chooseWhereToSave(name, type);
    const folder = join(controller.launch.folder, 'programs');
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    return join(folder, `${name}.${type}`);
  }

  return {
    async walkthrough({ language }) {
      requireOffered();
      const { walkthroughOf } = await import('../../code/walkthrough');
      const { id, history } = playing();
      const player = shownName(controller.session.player.name);
      const name = typeof player === 'string' ? player : english.text(player);
      return walkthroughOf(id, language, name, history);
    },
    async huntBug(move) {
      requireOffered();
      if (move) await moveInHunt(move);
      return { caught: controller.bugs.caught, open: openHunt()?.view };
    },
    async robotCode(request) {
      requireOffered();
      const { robotCodeOf } = await import('../../code/robot-program');
      return robotCodeOf({ ...request, rules: readRules(request.rules) }, random);
    },
    async saveProgram(request) {
      requireOffered();
      const program = await programFor(request);
      const path = await pathFor(program);
      const { folder } = controller.launch;
      writing(path, () => replaceFile(requireSafeTarget(path, folder), program.source));
      return message('files.saved', { path });
    },
    async taskSheet({ exercise }) {
      const { taskSheetOf } = await import('../../code/task-sheet');
      return taskSheetOf(exercise);
    },
  };
}
