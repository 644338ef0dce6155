import { SHAPES, type Hands, type Shape } from '../../../shared/words';
import { pickOne, type Random } from '../random';
import { COUNTER } from '../rules';

export interface MindReader {
  observe(hands: Hands): void;
  choose(random: Random): Shape;
}

export function createMindReader(): MindReader {
  const counts = { rock: 0, paper: 0, scissors: 0 };
  return {
    observe: ({ player }) => void (counts[player] += 1),
    choose(random) {
      const most = Math.max(...Object.values(counts));
      const favourites = SHAPES.filter((shape) => counts[shape] === most);
      return COUNTER[pickOne(favourites, random)];
    },
  };
}

export function readMind(
  history: readonly Hands[],
  random: Random,
): { shape: Shape; noticed: string } {
  const reader = createMindReader();
  for (const hands of history) reader.observe(hands);
  const noticed = history.length ? 'I counted your shapes.' : 'I was guessing.';
  return { shape: reader.choose(random), noticed };
}

export function sumUp(history: readonly Hands[]): string[] {
  return ['I found no strong habit.', `I watched ${history.length} of your throws.`];
}
