import { MindReader } from './reader';

export { sumUp, sumUpLately } from './sum-up';
export type { MindReader };

export function createMindReader(): MindReader {
  return new MindReader();
}
