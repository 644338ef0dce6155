import type { Catalogue } from '../translator';
import { CLASS_LISTS } from './class-lists';
import { CODE } from './code';
import { GAME } from './game';
import { KNOCKOUT } from './knockout';
import { LAB } from './lab';
import { LESSONS } from './lessons';
import { MIND_READER } from './mind-reader';
import { PLAYERS } from './players';
import { RESULTS } from './results';
import { ROBOTS } from './robots';
import { SCREENS } from './screens';
import { SYSTEM } from './system';
import { TEACHER } from './teacher';

/**
 * Japanese, model-made. What pupils read has spaces between phrases, and only the kanji of the first
 * three school years. A drawn round is あいこ, and a drawn match ひきわけ.
 */
export default {
  ...GAME,
  ...MIND_READER,
  ...SCREENS,
  ...PLAYERS,
  ...RESULTS,
  ...LAB,
  ...CODE,
  ...ROBOTS,
  ...KNOCKOUT,
  ...TEACHER,
  ...CLASS_LISTS,
  ...LESSONS,
  ...SYSTEM,
} satisfies Catalogue;
