import { type Message, message } from '../../shared/i18n';
import { sidesOf } from '../analysis/matches';
import type { MatchRecord } from '../analysis/record';
import { Corrections } from '../lessons/corrections';
import { sideIdOf } from '../lessons/identity';
import { matchesOf } from '../lessons/matches';
import { roundsIn } from '../lessons/merge';
import type { Storage } from '../lessons/storage';
import type { ErasureTerms } from '../notes/erasures';
import { keyOf } from '../notes/format';
import { type Kind, KINDS } from '../notes/kinds';
import type { Pause } from '../platform/job';
import { Merges } from '../pupils/merges';

/** The other computers that hold something which is being erased. */
export class Holders {
  readonly #names = new Set<string | undefined>();

  /** A computer on the last release gives no name. */
  add(computer: string | undefined): void {
    this.#names.add(computer);
  }

  describe(): Message[] {
    const computers = [...this.#names].filter((name) => name !== undefined).sort();
    return [
      ...(computers.length > 0
        ? [message('erase.onComputers', { computers: computers.join(', ') })]
        : []),
      ...(this.#names.has(undefined) ? [message('erase.maybeElsewhere')] : []),
    ];
  }
}

interface Belongings {
  /** What an erasure must say to take it all. */
  terms: ErasureTerms;
  /** Every name that the pupil is stored under. */
  names: string[];
  rounds: number;
  holders: Holders;
}

/** All that is one pupil's, in one lesson or in all. */
export async function findBelongings(
  { library, notes }: Storage,
  givenId: string,
  lesson: string | undefined,
  pause: Pause,
): Promise<Belongings> {
  const merges = new Merges(notes);
  const corrections = new Corrections(notes);
  const erasures = notes.erasures.room;
  const id = merges.resolve(givenId);
  const aliases = merges.aliasesOf(id);
  const isTheirs = (other?: string): boolean => other === id || aliases.includes(other ?? '');
  const isTouched = (match: MatchRecord): boolean =>
    sidesOf(match).some(
      (side) => isTheirs(side.id) || isTheirs(corrections.moveOf(match.id, side) ?? undefined),
    );

  const names = new Set<string>();
  const moved: NonNullable<ErasureTerms['moved']> = {};
  const holders = new Holders();
  let rounds = 0;

  const listing = lesson === undefined ? await library.listAll() : library.listOne(lesson);
  const lessons = await library.readMatches(listing, pause);
  for (const match of lessons.flatMap(({ matches }) => matches).filter(isTouched)) {
    if (sidesOf(match).some((side) => isTheirs(corrections.pupilOf(match.id, side).id)))
      rounds += match.rounds.length;
    for (const side of sidesOf(match)) {
      if (isTheirs(side.id)) names.add(side.name);
      const to = corrections.moveOf(match.id, side);
      if (!to || isTheirs(to) === isTheirs(side.id)) continue;
      moved[sideIdOf(match.id, side.id)] = isTheirs(to)
        ? null
        : { id: to, generation: erasures.generationOf(to) };
    }
  }

  const ids = lessons.filter(({ matches }) => matches.some(isTouched)).map(({ id }) => id);
  for await (const { id: home, files } of library.readRounds({ ...listing, ids }, pause)) {
    for (const file of files.filter(({ origin }) => origin === 'pooled'))
      if (matchesOf(home, roundsIn(file, erasures).values()).some(isTouched))
        holders.add(file.computer);
  }

  const ownKeys = new Set([...notes.own.values()].map((note) => `${keyOf(note)} ${note.rev}`));
  const pooled =
    lesson === undefined
      ? Object.keys(KINDS).flatMap((kind) => [...notes.pooled(kind as Kind).values()])
      : [];
  for (const note of [...notes.own.values(), ...pooled]) {
    const lines =
      note.kind === 'class' ? (note.value?.pupils.filter((pupil) => isTheirs(pupil.id)) ?? []) : [];
    for (const { name } of lines) names.add(name);
    const isElsewhere = !ownKeys.has(`${keyOf(note)} ${note.rev}`);
    if (isElsewhere && (lines.length > 0 || (isTheirs(note.owner) && notes.unlessErased(note))))
      holders.add(note.computer);
  }

  const terms = {
    lesson,
    pupil: erasures.describe(id),
    aliases: aliases.length > 0 ? aliases.map((alias) => erasures.describe(alias)) : undefined,
    moved: Object.keys(moved).length > 0 ? moved : undefined,
  };
  return { terms, names: [...names].filter(Boolean), rounds, holders };
}
