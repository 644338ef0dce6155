// What is in main/code is imported when it is first asked for, to keep the start quick.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Exercise, isExercise } from '../../../shared/code';
import type { CODE_CALLS, ProgramToSave } from '../../../shared/contract/code';
import { english, message } from '../../../shared/i18n';
import { shownName } from '../../../shared/names';
import type { Program } from '../../code/program';
import { requireSafeTarget } from '../../export/safe-target';
import type { History } from '../../game/history';
import { replaceFile } from '../../platform/atomic-file';
import { refuse, writing } from '../../platform/errors';
import { readRules } from '../../robots/format';
import type { HandlerContext, Handlers } from '../handler';

export function codeHandlers(context: HandlerContext): Handlers<keyof typeof CODE_CALLS> {
  const { windowServices, lock, offering, player, hunts, robots, launch } = context;

  function requireOffered(): void {
    if (!lock.teacherOpen && !offering.value.extras.includes('code')) refuse(message('code.off'));
  }

  function playing(): { id: Exercise; history: History } {
    const { playing } = player.session;
    if (!playing || !isExercise(playing.id)) refuse(message('request.refused'));
    return { id: playing.id, history: playing.history };
  }

  async function programFor(request: ProgramToSave): Promise<Program> {
    if (request.of === 'bug') return hunts.open?.program ?? refuse(message('request.refused'));
    if (request.of === 'robot') {
      // Its name is a pupil's own text, and a file in the kiosk's folder would outlast their deletion.
      lock.requireUnconfined();
      const { robotProgram } = await import('../../code/robot-program');
      return robotProgram(robots.find(request.id));
    }
    const { programOf } = await import('../../code/walkthrough');
    return programOf(playing().id, request.language);
  }

  /** A save dialog is a file browser, so a kiosk's pupil saves to one fixed folder. */
  async function pathFor({ name, type }: Program): Promise<string> {
    if (!lock.confined) return windowServices.chooseWhereToSave(name, type);
    const folder = join(launch.folder, 'programs');
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    return join(folder, `${name}.${type}`);
  }

  return {
    async walkthrough({ language }) {
      requireOffered();
      const { walkthroughOf } = await import('../../code/walkthrough');
      const { id, history } = playing();
      const shown = shownName(player.session.player.name);
      const name = typeof shown === 'string' ? shown : english.text(shown);
      return walkthroughOf(id, language, name, history);
    },
    async huntBug(move) {
      requireOffered();
      if (move) await hunts.move(move);
      return hunts.view;
    },
    async robotCode(request) {
      requireOffered();
      const { robotCodeOf } = await import('../../code/robot-program');
      return robotCodeOf({ ...request, rules: readRules(request.rules) }, hunts.random);
    },
    async saveProgram(request) {
      requireOffered();
      const program = await programFor(request);
      const path = await pathFor(program);
      const { folder } = launch;
      writing(path, () => replaceFile(requireSafeTarget(path, folder), program.source));
      return message('files.saved', { path });
    },
    bugAnswers: async () => (await import('../../code/hunt/answers')).bugAnswers(),
    async taskSheet({ exercise }) {
      const { taskSheetOf } = await import('../../code/task-sheet');
      return taskSheetOf(exercise);
    },
  };
}
