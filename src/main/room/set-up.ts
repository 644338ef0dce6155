import { type Message, message } from '../../shared/i18n';
import { refuse } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import type { LocalState } from '../settings/local-state';
import type { SettingsStore } from '../settings/store';
import { Ledger, NO_ROOM } from '../store/ledger';
import type { Store } from '../store/store';
import { earlierRoomFolder } from '../upgrade/detect';
import { newCode, readCode } from './code';
import type { CodeBook } from './code-book';
import { earlierFilesIn, removeEarlierFilesFrom } from './earlier-folder';
import { RoomKeys } from './keys';
import { roomIdsIn } from './layout';
import type { Connect } from './protocol';
import type { Room } from './room';
import { Share } from './share';

export interface SetUpDependencies {
  store: Store;
  settings: SettingsStore;
  state: LocalState;
  codes: CodeBook;
  room: Room;
  connect: Connect;
}

export interface ChosenFolder {
  path: string;
  /** Nothing has changed. It takes that room's code, or another folder. */
  hasOtherRoom: boolean;
}

/** Making a room, joining one, and changing its code. */
export class RoomSetUp {
  /** The folder that was last found to hold another room, which a typed code may open. */
  #offered?: string;

  constructor(private readonly deps: SetUpDependencies) {}

  /** A pupil's computer only learns its room's path. Any other becomes a teacher's there. */
  async use(folder: string, yieldPoint: YieldPoint): Promise<ChosenFolder> {
    const { keys, role } = this.deps.room;
    if (role !== 'pupil') return this.teachIn(folder, yieldPoint);
    const rooms = await this.#roomsIn(folder);
    const isOwnRoom = rooms.length === 0 || rooms.includes(keys?.id ?? '');
    if (isOwnRoom) this.#enter(folder);
    return this.#noteChoice(folder, !isOwnRoom);
  }

  /** Sets up a room in a folder that has none, or goes back to one whose code is remembered. */
  async teachIn(folder: string, yieldPoint: YieldPoint): Promise<ChosenFolder> {
    const rooms = await this.#roomsIn(folder);
    const code = rooms.length === 0 ? this.#codeFor(folder) : this.deps.codes.find(...rooms);
    if (code) await this.#teach(folder, code, yieldPoint);
    return this.#noteChoice(folder, !code);
  }

  /** With `remember`, this becomes a teacher's computer. Without, the code holds for one visit. */
  async useCode(typed: string, remember: boolean): Promise<void> {
    const { room, codes, store } = this.deps;
    const code = readCode(typed) ?? refuse(message('room.codeTypo'));
    const keys = RoomKeys.ofCode(code);
    const isOwnRoom = keys.id === room.keys?.id && room.role !== 'needsKey';
    if (isOwnRoom && !remember) return room.beginVisit(code);

    const folder = (isOwnRoom ? room.folder : this.#offered) ?? room.folder;
    if (!folder || !(isOwnRoom || (await this.#roomsIn(folder)).includes(keys.id)))
      refuse(message('room.codeOfOtherRoom'));
    // What a colleague did at home stays theirs.
    if (room.role === 'none') new Ledger(store.database, NO_ROOM).skipAll();
    codes.remember(code);
    this.#enter(folder, keys);
    this.#offered = undefined;
  }

  /** Everything is sealed again, so that the old code and the old settings file open nothing. */
  async makeNewCode(yieldPoint: YieldPoint): Promise<Message> {
    const { room, codes, settings } = this.deps;
    if (room.role !== 'teacher') refuse(message('room.needsTeachersComputer'));
    this.#requireChangeable('roomKey');
    await room.syncNow(yieldPoint);
    const code = newCode();
    codes.remember(code);
    settings.commit({ roomKey: RoomKeys.ofCode(code).roomKey });
    await room.markReplaced().finally(() => room.followSettings());
    room.shareNamesSetting();
    await room.syncNow(yieldPoint);
    return message('room.codeMade');
  }

  #noteChoice(path: string, hasOtherRoom: boolean): ChosenFolder {
    this.#offered = hasOtherRoom ? path : undefined;
    return { path, hasOtherRoom };
  }

  /** A room whose folder was emptied keeps its code. */
  #codeFor(folder: string): string {
    const { room } = this.deps;
    return (room.role === 'teacher' && room.folder === folder && room.code) || newCode();
  }

  async #teach(folder: string, code: string, yieldPoint: YieldPoint): Promise<void> {
    const { room, codes, store } = this.deps;
    const keys = RoomKeys.ofCode(code);
    codes.remember(code);
    this.#enter(folder, keys);
    await room.syncNow(yieldPoint);
    if (!store.get('room', keys.id)) room.shareNamesSetting();
    await this.#takeInEarlierFiles(folder, yieldPoint);
    await room.syncNow(yieldPoint);
  }

  #enter(folder: string, keys?: RoomKeys): void {
    const { room, settings, state } = this.deps;
    const isNewFolder = folder !== room.folder;
    if (isNewFolder) this.#requireChangeable('classFolder');
    if (keys && keys.id !== room.keys?.id) this.#requireChangeable('roomKey');
    const keepsPath =
      !isNewFolder && settings.values.classFolder !== null && !room.isFolderFromFlag;
    settings.commit({
      ...(!keepsPath && { classFolder: folder }),
      ...(keys && { roomKey: keys.roomKey }),
    });
    const last = state.values.room;
    if (last?.folder === folder) state.update({ room: { ...last, mounted: undefined } });
    room.followSettings();
  }

  #requireChangeable(key: 'classFolder' | 'roomKey'): void {
    const { settings, room } = this.deps;
    if (settings.fixed.includes(key) || (key === 'classFolder' && room.isFolderFromFlag))
      refuse(message('settings.fixed', { key }));
  }

  /** Only here, when a teacher asks: at any other time a pupil could plant such files. */
  async #takeInEarlierFiles(folder: string, yieldPoint: YieldPoint): Promise<void> {
    const { store, state, settings, room } = this.deps;
    await this.#withShare(folder, async (share) => {
      const files = await earlierFilesIn(share, earlierRoomFolder(settings.values.pinHash));
      if (files.paths.length === 0) return;
      const { takeInEarlierFiles } = await import('../upgrade');
      const { taken, problems } = await takeInEarlierFiles(files, store, yieldPoint, {
        from: 'class-folder',
      });
      for (const problem of problems) state.tellTeacher(problem);
      await room.syncNow(yieldPoint);
      const { failure } = store.database;
      if (failure) refuse(message('lessons.notSaving', { cause: failure }));
      await removeEarlierFilesFrom(share, taken);
    });
  }

  async #roomsIn(folder: string): Promise<string[]> {
    const paths = await this.#withShare(folder, async (share) => {
      await share.call('inspect');
      return share.call('listLogs');
    });
    return roomIdsIn(paths).filter((id) => !this.deps.room.isReplaced(id));
  }

  async #withShare<Result>(
    folder: string,
    work: (share: Share) => Promise<Result>,
  ): Promise<Result> {
    const share = new Share(folder, this.deps.connect);
    return share.unlessSilent(() => work(share)).finally(() => share.close());
  }
}
