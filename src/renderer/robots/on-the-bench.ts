let last: { visitId: number; id?: string } | undefined;

/** Chooses the robot that "Build a robot" opens with, for the rest of this player's visit. */
export function putOnBench(visitId: number, id?: string): void {
  last = { visitId, id };
}

export function onBench(visitId: number): string | undefined {
  return last?.visitId === visitId ? last.id : undefined;
}
