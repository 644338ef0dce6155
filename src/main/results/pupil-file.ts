// Everything that is kept about one child, for a parent to read.
import type { PupilFact, PupilFile } from '../../shared/contract/pupils';
import { LANGUAGES, type Message, message } from '../../shared/i18n';
import { pictureName } from '../../shared/pictures';
import { choiceText, questionById } from '../../shared/quiz';
import { turned } from '../analysis/cells';
import { scoreOf } from '../game/rules';
import { dayOfLesson, listLessons, nameOfClass } from '../lessons/library';
import { partsOf, readLesson, toMatchRecord } from '../lessons/matches';
import { lessonsOfPupil } from '../lessons/pupil-list';
import { UserError } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import type { Records } from '../pupils/directory';
import type { Profile } from '../pupils/profiles';
import { readRobot } from '../robots/format';
import type { Kind, KINDS, ValueOf } from '../store/kinds';
import type { StoredRecord } from '../store/record';

type Words = PupilFact['words'];

const fact = (...words: Words): PupilFact[] => [{ words }];

const labelled = (label: Message, value: string | number | Message): Message =>
  message('marks.labelled', { label, value });

function starWords({ rung, by }: ValueOf<'star'>): Words {
  return [message(`ladder.${rung}.name`), message(`ladder.beaten.${by}`)];
}

function robotFacts(label: Message, { file }: ValueOf<'robot'>): PupilFact[] {
  try {
    const robot = readRobot(file);
    return [{ words: [labelled(label, robot.name)], robot }];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return fact(labelled(label, JSON.stringify(file)));
  }
}

const PROFILE_FIELDS: {
  [Key in keyof Required<Profile>]: (value: NonNullable<Profile[Key]>) => Message;
} = {
  picture: (picture) => labelled(message('pupilFile.picture'), pictureName(picture)),
  textSize: (size) =>
    labelled(
      message('teacher.look.textSize'),
      message('teacher.look.percent', { share: size / 100 }),
    ),
  motion: (motion) =>
    labelled(message('teacher.look.motion'), message(`teacher.look.motions.${motion}`)),
  readAloud: (isOn) =>
    labelled(message('access.readAloud'), message(isOn ? 'access.on' : 'access.off')),
  switches: (count) =>
    labelled(message('access.switches'), message(`access.switchCounts.${count}`)),
  scanSeconds: (seconds) => labelled(message('access.scanSeconds'), seconds),
  handColour: (colour) =>
    labelled(message('teacher.look.handColour'), message(`menu.colours.${colour}`)),
  costume: (rung) => labelled(message('ladder.wear'), message(`ladder.${rung}.name`)),
  language: (code) => labelled(message('teacher.look.language'), LANGUAGES[code].name),
  match: ({ opponent, rounds, firstTo }) =>
    message('pupilFile.lastMatch', {
      opponent: message(`opponents.${opponent}.title`),
      length: firstTo ?? rounds,
    }),
};

function profileFacts(profile: Profile): PupilFact[] {
  const describe = <Key extends keyof Profile>(key: Key): PupilFact[] => {
    const value = profile[key];
    return value === undefined || value === null ? [] : fact(PROFILE_FIELDS[key](value));
  };
  return (Object.keys(PROFILE_FIELDS) as (keyof Profile)[]).flatMap(describe);
}

type Describer<K extends Kind> = (value: ValueOf<K>, records: Records) => PupilFact[];
type NamesPupil<K extends Kind> = 'pupil' extends (typeof KINDS)[K]['deletedWith'][number]
  ? true
  : false;

const withItsMatch = (): PupilFact[] => [];

/** A new kind doesn't compile until it is here, and one that must name a pupil can't be `null`. */
const DESCRIBERS: { [K in Kind]: Describer<K> | (NamesPupil<K> extends true ? never : null) } = {
  pupil: ({ name }) => fact(labelled(message('pupilFile.listedName'), name)),
  guest: ({ name }) => fact(labelled(message('pupilFile.typedName'), name)),
  merge: () => fact(message('pupilFile.merged')),
  allowedName: () => fact(message('pupilFile.allowed')),
  place: ({ classId, picture }, records) =>
    fact(
      labelled(message('teacher.plan.class'), nameOfClass(records, classId)),
      ...(picture ? [PROFILE_FIELDS.picture(picture)] : []),
    ),
  profile: profileFacts,
  visit: () => fact(message('pupilFile.visit')),
  entrant: ({ name }) => fact(labelled(message('pupilFile.entrant'), name)),
  star: (star) => fact('★', ...starWords(star)),
  bug: ({ bug }) => fact(message(`hunt.bugs.${bug}.name`), message('hunt.isCaught')),
  robot: (robot) => robotFacts(message('pupilFile.robot'), robot),
  deletedRobot: (robot) => robotFacts(message('pupilFile.deletedRobot'), robot),

  group: ({ group }) => (group ? fact(message('results.group', { group })) : []),
  guess: ({ kind }) =>
    fact(labelled(message('marks.fields.guess'), message(`mystery.kinds.${kind}`))),
  tries: ({ goal, wrong, isReached }) =>
    fact(
      message('bug' in goal ? `hunt.bugs.${goal.bug}.name` : `ladder.${goal.rung}.name`),
      ...(isReached ? ['bug' in goal ? message('hunt.isCaught') : '★'] : []),
      labelled(message('marks.fields.wrongTries'), wrong),
    ),
  answer: ({ question, choice }) =>
    fact(
      message(`quiz.${question}.question`),
      choiceText(question, choice),
      message(choice === questionById(question).right ? 'marks.right' : 'marks.wrong'),
    ),
  side: withItsMatch,
  move: withItsMatch,
  round: withItsMatch,

  lesson: null,
  savedLesson: null,
  dayRule: null,
  class: null,
  allowedRobot: null,
  knockout: null,
  room: null,
  pause: null,
  deletion: null,
  proposedDeletion: null,
};

function factsIn(records: Records, held: readonly StoredRecord[]): PupilFact[] {
  return (Object.keys(DESCRIBERS) as Kind[]).flatMap((kind) => {
    const describe = DESCRIBERS[kind] as Describer<Kind> | null;
    return held
      .filter((record) => record.kind === kind)
      .sort((a, b) => a.rev - b.rev)
      .flatMap(({ value }) => (value && describe?.(value, records)) ?? []);
  });
}

/** Those that are theirs, or were played under their name. A friend is not named. */
function matchFacts(records: Records, pupil: string, lesson: string): PupilFact[] {
  return readLesson(records, lesson).flatMap((match) =>
    partsOf(match).flatMap((part): PupilFact[] => {
      const { side, playedAs, owner, isLeftOut } = part;
      const { time, game, opponent, rules, rounds: played } = toMatchRecord(match);
      const when = message('teacher.matches.when', { moment: Date.parse(time) || 0 });
      if (owner.id !== pupil)
        return playedAs.id === pupil ? fact(when, message('pupilFile.movedAway')) : [];
      const rounds = part === match.player ? played : played.map(turned);
      const { computer } = side.value;
      const words = [
        when,
        message(game === 'match' ? `opponents.${opponent}.title` : `games.${game}.title`),
        ...(rules ? [message(`ruleSets.${rules}.title`)] : []),
        message('match.finalScore', scoreOf(rounds)),
        ...(computer ? [labelled(message('hunt.computer'), computer)] : []),
        ...(isLeftOut ? [message('teacher.matches.leftOut')] : []),
      ];
      return [{ words, rounds }];
    }),
  );
}

export async function fileOfPupil(
  records: Records,
  given: string,
  yieldPoint: YieldPoint,
): Promise<PupilFile> {
  const { store, pupils } = records;
  const { id: pupil, name } = pupils.directory.get(given);
  const held = pupils.directory.idsOf(pupil).flatMap((id) => store.belongingTo(id));
  const byLesson = Map.groupBy(held, ({ lesson }) => lesson);
  const ids = new Set([
    ...lessonsOfPupil(records, pupil),
    ...held.flatMap(({ lesson }) => lesson ?? []),
  ]);

  const lessons: PupilFile['lessons'] = [];
  const all = listLessons(records, { including: [...ids] }).lessons;
  for (const {
    id,
    facts: { label, className },
  } of all.filter((lesson) => ids.has(lesson.id))) {
    await yieldPoint(() => ({ done: lessons.length / ids.size }));
    const facts = [...matchFacts(records, pupil, id), ...factsIn(records, byLesson.get(id) ?? [])];
    if (facts.length > 0) lessons.push({ id, label, day: dayOfLesson(id), className, facts });
  }
  return { name, facts: factsIn(records, byLesson.get(undefined) ?? []), lessons };
}
