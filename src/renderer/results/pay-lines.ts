import { type Shape, SHAPES } from '../../shared/domain';
import type { RunningShare } from '../../shared/results';

type Running = readonly Pick<RunningShare, 'rounds' | 'pay'>[];

/** The points a round that a shape has brought so far, from when it was first played. */
export function payLine(running: Running, shape: Shape): [rounds: number, mean: number][] {
  return running.flatMap(({ rounds, pay }): [number, number][] =>
    pay?.[shape].rounds ? [[rounds, pay[shape].points / pay[shape].rounds]] : [],
  );
}

/** From -1 to 1, around where the lines settle, and further on a side where one goes beyond that. */
export function payRange(running: Running): [low: number, high: number] {
  const means = SHAPES.flatMap((shape) => payLine(running, shape).map(([, mean]) => mean));
  return [Math.floor(Math.min(-1, ...means)), Math.ceil(Math.max(1, ...means))];
}
