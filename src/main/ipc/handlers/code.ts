import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { CODE_LANGUAGES, type Exercise, isExercise } from '../../../shared/code';
import type { CODE_CALLS } from '../../../shared/contract/code';
import { english, type Message, message } from '../../../shared/i18n';
import { shownName } from '../../../shared/names';
import type { Program } from '../../code/walkthrough';
import { requireSafeTarget } from '../../export/safe-target';
import type { History } from '../../game/history';
import { replaceFile } from '../../platform/atomic-file';
import { UserError, writing } from '../../platform/errors';
import type { HandlerContext, Handlers } from '../handler';

const inLanguage = v.strictObject({ language: v.picklist(CODE_LANGUAGES) });

export function codeHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof CODE_CALLS> {
  function requireOffered(): void {
    if (!controller.settings.values.extras.includes('code'))
      throw new UserError(message('request.refused'));
  }

  function playing(): { id: Exercise; history: History } {
    requireOffered();
    const { playing } = controller.session;
    if (!playing || !isExercise(playing.id)) throw new UserError(message('request.refused'));
    return { id: playing.id, history: playing.history };
  }

  /** A save dialog is a file browser, so a kiosk's pupil saves to one fixed folder. */
  async function pathFor({ name, type }: Program): Promise<string> {
    if (controller.lock.unlocked) return windowServices.chooseWhereToSave(name, type);
    const folder = join(controller.launch.folder, 'programs');
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    return join(folder, `${name}.${type}`);
  }

  async function save(program: Program): Promise<Message> {
    const path = await pathFor(program);
    const { folder } = controller.launch;
    writing(path, () => replaceFile(requireSafeTarget(path, folder), program.source));
    return message('files.saved', { path });
  }

  return {
    walkthrough: {
      request: inLanguage,
      async run({ language }) {
        const { walkthroughOf } = await import('../../code/walkthrough');
        const { id, history } = playing();
        const player = shownName(controller.session.player.name);
        const name = typeof player === 'string' ? player : english.text(player);
        return walkthroughOf(id, language, name, history);
      },
    },
    saveProgram: {
      request: inLanguage,
      async run({ language }) {
        const { programOf } = await import('../../code/walkthrough');
        return save(programOf(playing().id, language));
      },
    },
  };
}
