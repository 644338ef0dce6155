// The year's end: a class goes with its lessons and its children, in one deletion.
import type { ClassDeletion } from '../../shared/contract/class-lists';
import { fold } from '../../shared/folding';
import { type Message, message, sentences } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import type { Records } from '../pupils/directory';
import { dropDeletedRobotsNaming, mentionsOf } from '../pupils/mentions';
import type { Deletion } from '../store/deletions';
import { idFor, MAX_REVISION, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { planForLesson, planForPupil } from './deleting';
import { goesWithClass } from './deletion-plan';
import { lessonsOfClass } from './library';
import { lessonsOfPupil } from './pupil-list';

interface Scope {
  name: string;
  lessons: string[];
  leaving: string[];
  staying: string[];
}

/** Those that were built in one of the class's lessons. */
function robotsOf(store: Store, classId: string): StoredRecord[] {
  const robots = [...store.all('robot'), ...store.all('deletedRobot')];
  return robots.filter(({ value }) => value.classId === classId);
}

function scopeOf(records: Records, classId: string): Scope {
  const { store, pupils } = records;
  const { directory } = pupils;
  const { name } = directory.classById(classId) ?? refuse(message('classList.classGone'));
  const lessons = lessonsOfClass(records, classId).map(({ id }) => id);
  // A place that was removed still says whose it was.
  const everListed = store
    .all('pupil')
    .filter(({ id }) => store.revisionOf('place', idFor(classId, id)) !== undefined);
  const ids = [
    ...[...everListed, ...robotsOf(store, classId)].flatMap(({ pupil }) => pupil ?? []),
    ...lessons.flatMap((lesson) => store.pupilsIn(lesson)),
  ];

  function isLeaving(pupil: string): boolean {
    const theirIds = directory.idsOf(pupil);
    const lists = directory.classes.filter((list) =>
      list.pupils.some(({ id }) => theirIds.includes(id)),
    );
    const theirLessons = [
      ...lessonsOfPupil(records, pupil),
      ...theirIds.flatMap((id) => store.belongingTo(id)).flatMap(({ lesson }) => lesson ?? []),
    ];
    return goesWithClass({
      isOnList: lists.some(({ id }) => id === classId),
      isOnOtherList: lists.some(({ id }) => id !== classId),
      hasOtherLessons: theirLessons.some((id) => !lessons.includes(id)),
    });
  }
  const members = [...new Set(ids.map((id) => directory.resolve(id)))];
  const leaving = members.filter(isLeaving);
  return { name, lessons, leaving, staying: members.filter((id) => !leaving.includes(id)) };
}

function namesOf({ pupils }: Records, ids: readonly string[]): string[] {
  const names = ids.map((id) => pupils.directory.get(id).name);
  return names.filter((name) => name !== '' && !Object.values<string>(UNNAMED).includes(name));
}

export function previewClassDeletion(records: Records, id: string): ClassDeletion {
  const { lessons, leaving, staying } = scopeOf(records, id);
  const rounds = lessons.flatMap((lesson) => [...records.store.roundsByMatch(lesson).values()]);
  return {
    lessons: lessons.length,
    rounds: rounds.reduce((sum, count) => sum + count, 0),
    leaving: namesOf(records, leaving),
    staying: namesOf(records, staying),
  };
}

function planForClass(
  records: Records,
  id: string,
  { lessons, leaving, staying }: Scope,
): Deletion {
  const { store } = records;
  const parts = [
    ...lessons.map((lesson) => planForLesson(store, lesson)),
    ...leaving.map((pupil) => planForPupil(records, pupil)),
  ];
  // These name nobody who is deleted.
  const leftOver = [
    { kind: 'class', id },
    ...staying.map((pupil) => ({ kind: 'place', id: idFor(id, pupil) })),
    ...robotsOf(store, id).filter(({ pupil }) => !pupil),
  ];
  return {
    targets: parts.flatMap(({ targets }) => targets),
    listed: [
      ...parts.flatMap(({ listed }) => listed),
      ...leftOver.map(({ kind, id }) => ({ kind, id, rev: MAX_REVISION })),
    ],
    reassigned: parts.flatMap(({ reassigned }) => reassigned),
  };
}

export function deleteClass(records: Records, id: string): Message {
  const { store, pupils } = records;
  const scope = scopeOf(records, id);
  const names = namesOf(records, scope.leaving);
  store.write({ kind: 'deletion', id: freshId(), value: planForClass(records, id, scope) });
  dropDeletedRobotsNaming(store, names);

  // A child may also have typed their name on a day with no class.
  const namesakes = pupils.directory.named
    .filter(
      (other) => store.get('guest', other.id) && pupils.directory.resolve(other.id) === other.id,
    )
    .filter((guest) => names.some((name) => fold(name) === fold(guest.name)))
    .map(({ name }) => message('erase.namesake', { name }));
  return sentences(
    message('year.deleted', { name: scope.name }),
    ...mentionsOf(store, names),
    ...namesakes,
  );
}
