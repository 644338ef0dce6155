import { parseArgs } from 'node:util';
import type { Random } from '../src/main/game/random';
import { MAX_SEED, seededRandom } from '../src/main/game/seeded';
import { PATTERNED_BOTS, UNBEATABLE_BOTS, spar } from './opponent/bots';
import { parseLines, readGames, type Game } from './opponent/recordings';
import { replay } from './opponent/replay';
import { figuresOf, netScore, type Figures } from './opponent/score';
import { timeLongRun, timeMoves } from './opponent/timing';

const USAGE = `Usage: npm run bench:opponent -- [FILE] [--lines all|odd|even] [--seed N]
Replays the games in FILE against the mind reader. With no FILE, runs the sparring bots.`;

const MATCHES = 100;
const ROUNDS = 1000;

function replayGames(games: Game[], random: Random): Figures {
  console.log(`Games: ${games.length}. Rounds: ${games.flat().length}. Net score a round:`);
  return figuresOf(games.map((game) => replay(game, random)));
}

function sparWithBots(random: Random): Figures {
  console.log(`Net score a round, over ${MATCHES} matches of ${ROUNDS} rounds against each bot:`);
  const played = Object.entries({ ...PATTERNED_BOTS, ...UNBEATABLE_BOTS }).flatMap(
    ([name, makeBot]) => {
      const matches = Array.from({ length: MATCHES }, () => spar(makeBot(), ROUNDS, random));
      console.log(`  ${name.padEnd(26)}${netScore(matches.flat()).toFixed(3).padStart(7)}`);
      return matches;
    },
  );

  const times = timeMoves(played, random);
  const at = (share: number): string => `${times[Math.floor(share * times.length)]?.toFixed(2)} ms`;
  console.log(`A move after ${ROUNDS} rounds: median ${at(0.5)}, 99th percentile ${at(0.99)}`);
  console.log(`A round in a run of a million: ${timeLongRun(1_000_000, random).toFixed(2)} µs`);
  console.log('Net score a round over all the bots:');
  return figuresOf(played);
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new Error(`--seed takes a whole number from 0 to ${MAX_SEED}, not "${text}".`);
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      lines: { type: 'string' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const [file, ...extra] = positionals;
  if (extra.length > 0 || (values.lines && file === undefined)) throw new Error(USAGE);

  const random = seededRandom(parseSeed(values.seed));
  const { first30, all } =
    file === undefined
      ? sparWithBots(random)
      : replayGames(readGames(file, parseLines(values.lines ?? 'all')), random);
  console.log(`{"first30": ${first30.toFixed(4)}, "all": ${all.toFixed(4)}}`);
}

try {
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
