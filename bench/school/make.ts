// Fills a folder with a teacher's computer, a pupil's and their class folder, after so many years.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Computer, openComputer } from '../../src/main/app/parts';
import { saveRoomSettings } from '../../src/main/export/room-settings';
import { NEVER_YIELD } from '../../src/main/platform/job';
import { classesOf, deletionsOf, lessonsOf, recordsOfClass, recordsOfLesson } from './records';

const [school = '', length] = process.argv.slice(2);
const years = Number(length);
const [teachers, classFolder] = [join(school, 'teacher'), join(school, 'share')];

async function syncAndClose({ room, store }: Computer): Promise<void> {
  await room.syncNow(NEVER_YIELD);
  await room.close();
  store.database.close();
}

mkdirSync(classFolder, { recursive: true });
const teacher = openComputer({ folder: teachers });
const { store, room, setUp } = teacher;
// A school that is cut short is made again, so it need not wait for the disk.
store.database.all('PRAGMA synchronous = OFF');
store.database.all('PRAGMA journal_mode = MEMORY');
store.database.all('PRAGMA cache_size = -500000');
await setUp.teachIn(classFolder, NEVER_YIELD);
saveRoomSettings(teacher, join(school, 'pupils.json'), teachers);

const classes = classesOf(years);
store.write(...deletionsOf(years));
for (const schoolClass of classes) store.write(...recordsOfClass(schoolClass));
for (const lesson of lessonsOf(classes, years)) store.write(...recordsOfLesson(lesson));
const roomKey = room.keys?.roomKey;
await syncAndClose(teacher);
// Its next start folds the logs that it has closed.
await syncAndClose(openComputer({ folder: teachers }));

const pupil = openComputer({ folder: join(school, 'pupil') });
pupil.settings.commit({ classFolder, roomKey });
pupil.room.followSettings();
await syncAndClose(pupil);
