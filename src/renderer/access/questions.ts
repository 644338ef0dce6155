import { type Access, MOTIONS, SWITCHES } from '../../shared/settings';
import { number, t } from '../ui/language.svelte';

export interface AccessQuestion {
  key: keyof Access;
  label: string;
  options: [value: Access[keyof Access], name: string][];
}

/** A settings file may give a number between the usual ones. */
function withHeld(usual: number[], held?: number): number[] {
  return [...new Set(held ? [...usual, held] : usual)].sort((a, b) => a - b);
}

/** The five choices, as the pupil, the teacher and the computer's settings all offer them. */
export function accessQuestions({ scanSeconds, textSize }: Partial<Access>): AccessQuestion[] {
  return [
    {
      key: 'readAloud',
      label: t('access.readAloud'),
      options: [
        [false, t('access.off')],
        [true, t('access.on')],
      ],
    },
    {
      key: 'switches',
      label: t('access.switches'),
      options: SWITCHES.map((count) => [count, t(`access.switchCounts.${count}`)]),
    },
    {
      key: 'scanSeconds',
      label: t('access.scanSeconds'),
      options: withHeld([0.5, 1, 2, 3, 5], scanSeconds).map((time) => [time, number(time)]),
    },
    {
      key: 'textSize',
      label: t('teacher.look.textSize'),
      options: withHeld([100, 125, 150, 175, 200], textSize).map((size) => [
        size,
        t('teacher.look.percent', { share: size / 100 }),
      ]),
    },
    {
      key: 'motion',
      label: t('teacher.look.motion'),
      options: MOTIONS.map((motion) => [motion, t(`teacher.look.motions.${motion}`)]),
    },
  ];
}
