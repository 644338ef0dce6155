import type { LessonPlan, LessonsOverview } from '../../shared/contract/lessons';
import type { TeacherView } from '../../shared/contract/teacher';
import { type Message, message, sentences } from '../../shared/i18n';
import { describeRule, lessonName } from '../../shared/phrases';
import { type Menu, readyMadeLesson } from '../../shared/ready-made-lessons';
import { drawMysteryRule } from '../game/opponents/mystery';
import type { Random } from '../game/random';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { localDay } from '../platform/local-time';
import type { Records } from '../pupils/directory';
import type { LocalState } from '../settings/local-state';
import type { SettingsStore } from '../settings/store';
import { rulesOf } from '../store/kinds';
import type { CurrentLesson } from './current';
import { openedAt } from './following';
import { splitClass } from './groups';
import { dayOfLesson, type Facts, keepsMystery, listLessons } from './library';
import { counts, matchesIn, readLesson } from './matches';

export interface TeachingDependencies extends Records {
  current: CurrentLesson;
  settings: SettingsStore;
  state: LocalState;
  mysteryRandom: Random;
}

const menuIn = ({ games, opponents, extras }: Menu): Menu => ({ games, opponents, extras });

/** What a teacher does to lessons. */
export class Teaching {
  constructor(private readonly deps: TeachingDependencies) {}

  /** The latest lessons: so many, and the rest of their days. With no count, all. */
  async overview(count: number | undefined, yieldPoint: YieldPoint): Promise<LessonsOverview> {
    const { deps } = this;
    const current = deps.current.id;
    const { lessons, hasOlder } = listLessons(deps, { count, including: [current] });
    const summaries: LessonsOverview['lessons'] = [];
    for (const { id, facts } of lessons.reverse()) {
      await yieldPoint(() => ({ done: summaries.length / lessons.length }));
      const roundsByMatch = deps.store.roundsByMatch(id);
      const matches = matchesIn(deps, id).filter(counts);
      summaries.push({
        id,
        day: dayOfLesson(id) ?? readLesson(deps, id)[0]?.rounds[0].time.slice(0, 10) ?? '',
        label: facts.label,
        classId: facts.classId,
        className: facts.className,
        rounds: matches.reduce((sum, match) => sum + (roundsByMatch.get(match.id) ?? 0), 0),
        current: id === current,
        wasStarted: facts.started !== undefined,
        hasMystery: facts.opponent === 'mystery' || deps.store.hasRoundsAgainst('mystery', id),
      });
    }
    return { lessons: summaries, hasOlder };
  }

  /** A free lesson gives the room this computer's menu. */
  start({
    label,
    instructions,
    classId,
    mystery,
    readyMade,
    oneMatch,
    listedOnly,
    ...chosen
  }: LessonPlan): Message {
    const { pupils, settings, state, mysteryRandom } = this.deps;
    const id = `${localDay()}-${freshId().slice(0, 8)}`;
    const drawn = drawMysteryRule(mysteryRandom);
    const named = label.trim() || undefined;
    const {
      activity = chosen,
      menu = settings.values,
      hasDiceGroups,
    } = readyMadeLesson(readyMade) ?? {};
    state.update({ startedHere: id });
    // First, so that no computer has the lesson without its groups.
    if (hasDiceGroups) splitClass(this.deps, id, classId);
    this.#declare(id, {
      ...activity,
      hasDiceGroups,
      instructions: instructions?.trim() || undefined,
      readyMade,
      menu: menuIn(menu),
      oneMatch,
      listedOnly,
      started: this.#nextOpening(),
      label: named,
      classId,
      className: pupils.directory.classById(classId)?.name,
      mystery: { ...drawn, kind: mystery ?? drawn.kind },
    });
    this.#sendClass(classId);
    return message('lessons.started', { label: lessonName({ id, label: named }) });
  }

  end(): void {
    const { store, current } = this.deps;
    if (current.facts.started === undefined) refuse(message('request.refused'));
    // The day takes over, and pupils in a match may play it out even if they were called in before.
    if (store.get('lesson', localDay())?.value.called) this.#declare(localDay(), { called: false });
    this.#declare(current.id, { ended: true });
  }

  /** For absentees: it is the current lesson again, until it is ended or the day is over. */
  reopen(id: string): Message {
    const { store, state } = this.deps;
    const facts = store.get('lesson', id)?.value;
    if (facts?.started === undefined) refuse(message('lessons.missing'));
    state.update({ startedHere: id });
    const secret = facts.revealed ? { revealed: false, sitting: (facts.sitting ?? 0) + 1 } : {};
    this.#declare(id, { reopened: this.#nextOpening(), ended: false, called: false, ...secret });
    this.#sendClass(facts.classId);
    return message('lessons.reopened', { label: lessonName({ id, ...facts }) });
  }

  get endedLesson(): TeacherView['endedLesson'] {
    const { id, facts } = this.deps.current.lastOpened ?? {};
    return id && facts?.ended ? { id, name: lessonName({ id, ...facts }) } : undefined;
  }

  /** A free lesson that was started on this computer keeps to this computer's own menu. */
  get lessonMenu(): TeacherView['lessonMenu'] {
    const { id, facts } = this.deps.current.value;
    const isOwn = id === this.deps.state.values.startedHere && !facts.readyMade;
    return facts.menu && { lesson: lessonName({ id, ...facts }), isOwn };
  }

  shareMenu(): void {
    const { current, settings } = this.deps;
    if (this.lessonMenu?.isOwn) this.#declare(current.id, { menu: menuIn(settings.values) });
  }

  bringEveryone(): Message {
    this.#declare(this.deps.current.id, { called: true });
    return message(this.deps.current.facts.started ? 'room.brought' : 'lessons.matchesEnded');
  }

  askQuestions(): Message {
    this.#declare(this.deps.current.id, { questionsAsked: true });
    return message('quiz.asked');
  }

  rename(id: string, text: string): Message {
    const label = text.trim() || id;
    this.#declare(this.requireLesson(id), { label });
    return message('lessons.renamed', { label });
  }

  /** From here on the slides show the rule, and a pupil's guess is marked. */
  revealToClass(id: string): void {
    if (this.#rulesMetIn(id).length === 0) refuse(message('lessons.mysteryUnplayed'));
    this.#declare(id, { revealed: true });
  }

  /** Only rules that pupils have really met, so never one picked just now. */
  reveal(id: string): Message {
    const [first, ...later] = this.#rulesMetIn(id);
    if (!first) return message('lessons.mysteryUnplayed');
    if (keepsMystery(this.deps.store.get('lesson', id)?.value ?? {})) this.revealToClass(id);
    return later.length === 0
      ? first
      : sentences(message('lessons.mysteryChanged'), first, ...later);
  }

  requireLesson(id: string): string {
    const { store, current } = this.deps;
    const exists = id === current.id || store.lessonIds().includes(id);
    return exists ? id : refuse(message('lessons.missing'));
  }

  #rulesMetIn(id: string): Message[] {
    const rules = readLesson(this.deps, this.requireLesson(id)).flatMap(({ rounds: [first] }) =>
      first.opponent === 'mystery' && first.rule ? describeRule(first.rule) : [],
    );
    return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
  }

  /** Now, unless another teacher's clock is ahead. */
  #nextOpening(): number {
    const { lastOpened } = this.deps.current;
    return Math.max(Date.now(), lastOpened ? openedAt(lastOpened) + 1 : 0);
  }

  #declare(id: string, change: Facts): void {
    const { store } = this.deps;
    const value = { ...store.get('lesson', id)?.value, ...change };
    store.write({ kind: 'lesson', id, lesson: id, value });
  }

  /** A room gets the classes that are taught there. A computer with no history finds them at once. */
  #sendClass(classId?: string): void {
    const { store, pupils } = this.deps;
    const { directory } = pupils;
    const schoolClass = classId === undefined ? undefined : store.get('class', classId);
    const ids = directory.classById(classId)?.pupils.flatMap(({ id }) => directory.idsOf(id)) ?? [];
    const theirs = ids
      .flatMap((id) => store.belongingTo(id))
      .filter((record) => !record.lesson && rulesOf(record.kind).writer !== 'local');
    const { ledger } = store;
    const isOnList = ({ kind }: { kind: string }): boolean => kind === 'pupil' || kind === 'place';
    ledger.send([
      ...theirs.filter((record) => !isOnList(record) && !ledger.includes(record)),
      ...theirs.filter(isOnList),
      ...(schoolClass ? [schoolClass] : []),
    ]);
  }
}
