import type { RobotCode } from '../../shared/code';
import { type Hands, LIMITS, type Shape } from '../../shared/domain';
import type { Robot, Rule } from '../../shared/robots';
import { RobotPlayer } from '../game/opponents/robot';
import type { Random } from '../game/random';
import { outcomeOf } from '../game/rules';
import { listingOf } from './listing';
import type { Program } from './program';
import template from './programs/robot.py?raw';
import { chooseFunctionOf, PYTHON_NAMES, robotSource } from './robot-python';

export function robotProgram({ name, rules }: Pick<Robot, 'name' | 'rules'>): Program {
  const fileName = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '_').slice(0, LIMITS.name);
  const source = robotSource(template, name, chooseFunctionOf(rules));
  return { name: `robot_${fileName}`, type: 'py', source };
}

/** The saved file down to the end of its function. With a choice, the robot plays one more round. */
export function robotCodeOf(
  { rules, played, choice }: { rules: Rule[]; played: Hands[]; choice?: Shape },
  random: Random,
): RobotCode {
  const { code, parameters, linesOfRule } = chooseFunctionOf(rules);
  const above = template.slice(0, template.indexOf('def choose'));
  const listing = listingOf(above + code.join('\n'));
  if (!choice) return { listing };

  const robot = new RobotPlayer(rules);
  for (const hands of played) robot.observe(hands);
  const hands = { player: choice, opponent: robot.choose(random) };
  const firstLine = listing.length - code.length + 1;
  const lit = (linesOfRule[robot.fired ?? rules.length] ?? []).map((line) => firstLine + line);
  const variables = parameters.map((key) => ({
    name: PYTHON_NAMES[key],
    value: JSON.stringify(robot.situation[key]) ?? 'None',
  }));
  return { listing, round: { hands, outcome: outcomeOf(hands), lit, variables } };
}
