import { CELLS, handsOf } from './cells';
import { runToEnd } from '../platform/job';
import * as figures from './figures';
import * as pupils from './pupils';

const SHAPE = { r: 'rock', p: 'paper', s: 'scissors' };

/** A match from its rounds as letters, the player's first: `rs pp`. */
export function matchOf(rounds: string | number[], more = {}) {
  const played = Array.isArray(rounds)
    ? rounds.map((cell) => CELLS[cell].hands)
    : rounds.split(' ').map(([a, b]) => handsOf(SHAPE[a], SHAPE[b]));
  return {
    id: crypto.randomUUID(),
    launchId: 'launch',
    lesson: 'lesson',
    day: '2026-03-03',
    time: '2026-03-03T09:00:00Z',
    pupil: pupil('Ada'),
    game: 'match',
    opponent: 'fair',
    seeded: false,
    rounds: played,
    whole: true,
    ...more,
  };
}

export const pupil = (name: string) => ({ id: name, name });

export const summaryOf = (matches) => runToEnd(figures.summaryOf(matches));
export const compare = (...args) => runToEnd(figures.compare(...args));
export const tallyPupils = (matches) => runToEnd(pupils.tallyPupils(matches));
