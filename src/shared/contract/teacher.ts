import * as v from 'valibot';
import type { Message } from '../i18n';
import type { ReadyMadeId } from '../ready-made-lessons';
import { SETTING_SCHEMAS } from '../setting-schemas';
import { PAPERS, type Settings } from '../settings';
import { command, query, text, typed } from './call';

/** What the teacher chose last time, and will be offered next time. */
export const CHOICES = v.object({
  paper: v.picklist(PAPERS),
  oneMatch: v.boolean(),
  listedOnly: v.boolean(),
});
export type Choices = v.InferOutput<typeof CHOICES>;

export interface TeacherView {
  settings: Settings;
  /** Keys that `--config` holds in place. */
  fixed: string[];
  hasPin: boolean;
  kiosk: boolean;
  /** False on a pupil's computer, until the teacher code is typed. */
  canChangeRoom: boolean;
  notices: Message[];
  dataFolder: string;
  /** As the setting or the flag has it. */
  classFolder?: string;
  /** The id of the current lesson's class. */
  currentClass?: string;
  currentKind?: ReadyMadeId;
  /** Set from the end of a lesson until the next begins, or the day is over. */
  endedLesson?: { id: string; name: string | Message };
  choices: Choices;
  /** Set while a lesson gives the room its menu: this computer's own, or another. */
  lessonMenu?: { lesson: string | Message; isOwn: boolean };
  classes: { id: string; name: string }[];
}

/** A message in reply is for the teacher to read. */
export const TEACHER_CALLS = {
  teacherView: query({ reply: typed<TeacherView>(), teacher: true }),
  changeSettings: command({
    request: v.pipe(
      v.partial(v.strictObject(SETTING_SCHEMAS)),
      v.check((change) => Object.values(change).every((value) => value !== undefined)),
    ),
    teacher: true,
  }),
  rememberChoices: command({ request: v.partial(CHOICES), teacher: true }),
  saveSettingsFile: command({ reply: typed<Message>(), teacher: true }),
  loadSettingsFile: command({ reply: typed<Message>(), teacher: true }),
  dismissNotices: command({ teacher: true }),
  /** Entering takes the PIN, if there is one, so that a forgotten PIN locks nobody out. */
  setKiosk: command({
    request: v.strictObject({ on: v.boolean(), pin: v.optional(text) }),
    teacher: true,
    changesScreen: true,
  }),
  quit: command({ teacherInKiosk: true }),
  /** Prints the sheet that the page has laid out, on the paper that was last chosen. */
  savePdf: command({
    request: v.strictObject({
      name: v.pipe(text, v.regex(/^[\w-]+$/)),
      /** It must not be saved where pupils can open it. */
      secret: v.optional(v.boolean()),
    }),
    reply: typed<Message>(),
    teacher: true,
  }),
};
