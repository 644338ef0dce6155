import type { Message } from '../i18n';
import type { Paper, Settings } from '../settings';
import { command, query } from './call';

export interface TeacherView {
  settings: Settings;
  /** Keys that `--config` holds in place. */
  fixed: string[];
  hasPin: boolean;
  kiosk: boolean;
  notices: Message[];
  dataFolder: string;
  /** As the setting or the flag has it. */
  classFolder?: string;
  /** The id of the current lesson's class. */
  currentClass?: string;
  /** Set while a lesson gives the room its menu: this computer's own, or another. */
  lessonMenu?: { lesson: string | Message; isOwn: boolean };
  classes: { id: string; name: string }[];
}

/** A message in reply is for the teacher to read. */
export const TEACHER_CALLS = {
  teacherView: query<undefined, TeacherView>({ teacher: true }),
  changeSettings: command<Partial<Settings>>({ teacher: true }),
  saveSettingsFile: command<undefined, Message>({ teacher: true }),
  loadSettingsFile: command<undefined, Message>({ teacher: true }),
  dismissNotices: command({ teacher: true }),
  /** Entering takes the PIN, if there is one, so that a forgotten PIN locks nobody out. */
  setKiosk: command<{ on: boolean; pin?: string }>({ teacher: true, changesScreen: true }),
  quit: command({ teacher: true }),
  /** Prints the sheet that the page has laid out for paper. */
  savePdf: command<{ name: string; paper: Paper }, Message>({ teacher: true }),
};
