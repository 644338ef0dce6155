import { joinParts } from '../join';
import type { Catalogue } from '../translator';
import { ACCESS } from './access';
import { BUG_HUNT } from './bug-hunt';
import { CLASS_LISTS } from './class-lists';
import { CODE } from './code';
import { GAME } from './game';
import { KNOCKOUT } from './knockout';
import { LAB } from './lab';
import { LESSONS } from './lessons';
import { MARKS } from './marks';
import { MIND_READER } from './mind-reader';
import { PLAYERS } from './players';
import { QUIZ } from './quiz';
import { RESULTS } from './results';
import { ROBOTS } from './robots';
import { ROOM } from './room';
import { SCREENS } from './screens';
import { SET_UP } from './set-up';
import { STORAGE } from './storage';
import { SYSTEM } from './system';
import { TEACHER } from './teacher';
import { TEACHING } from './teaching';
import { UPGRADE } from './upgrade';
import { WORKSHEETS } from './worksheets';

/** Russian. Pupils are «ты», teachers «вы». The past tense shows gender, so no pupil is its subject. */
export default joinParts(
  GAME,
  MIND_READER,
  SCREENS,
  PLAYERS,
  ACCESS,
  RESULTS,
  QUIZ,
  MARKS,
  LAB,
  CODE,
  BUG_HUNT,
  ROBOTS,
  KNOCKOUT,
  TEACHER,
  TEACHING,
  UPGRADE,
  ROOM,
  SET_UP,
  WORKSHEETS,
  CLASS_LISTS,
  LESSONS,
  STORAGE,
  SYSTEM,
) satisfies Catalogue;
