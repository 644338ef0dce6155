import type { Reply } from '../../../shared/contract';
import type { Message } from '../../../shared/i18n';
import { COLOURS, FACES, type Robot, type SavedRobot } from '../../../shared/robots';
import { command } from '../../app/calls';
import { t } from '../../ui/language.svelte';
import type { RobotList } from '../robot-list.svelte';

/** It comes with one rule, which shows what a rule is. */
export function newRobot({ robots }: RobotList): Robot {
  const numbered = (number: number): string => t('robots.newName', { number });
  let number = 1;
  while (robots.some(({ name }) => name === numbered(number))) number += 1;
  const look = {
    face: FACES[robots.length % FACES.length] ?? 'tin',
    colour: COLOURS[(5 + 3 * robots.length) % COLOURS.length] ?? 'blue',
  };
  const rules = [{ if: { lastOutcome: 'loss' }, play: { beat: 'theirLast' } }] as const;
  return { name: numbered(number), look, rules: [...rules] };
}

/** The robot on the bench. Every change is saved, so that Esc or the idle timer loses nothing. */
export class RobotDraft {
  id = $state<string>();
  robot = $state.raw() as Robot;
  reply = $state.raw<Reply<Message | undefined>>();
  readonly changeable: boolean;
  readonly maker?: string;

  /** The robot before each change of its rules or look. The name field has an undo of its own. */
  #earlier = $state.raw<Omit<Robot, 'name'>[]>([]);
  #saved?: Robot;
  #saving = Promise.resolve();

  constructor(
    { id, changeable = true, maker, name, look, rules }: Robot & Partial<SavedRobot>,
    private readonly visitId?: number,
  ) {
    this.id = id;
    this.changeable = changeable;
    this.maker = maker;
    this.robot = { name, look, rules };
    this.#saved = id ? this.robot : undefined;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  change(part: Partial<Robot>): void {
    const { look, rules } = this.robot;
    if (part.look || part.rules) this.#earlier = [...this.#earlier, { look, rules }];
    this.#apply(part);
  }

  undo(): void {
    const before = this.#earlier.at(-1);
    this.#earlier = this.#earlier.slice(0, -1);
    if (before) this.#apply(before);
  }

  #apply(part: Partial<Robot>): void {
    this.robot = { ...this.robot, ...part };
    void this.save();
  }

  /** Gives the robot's id once it is saved as it stands. */
  async save(): Promise<string | undefined> {
    // One at a time, or two quick changes would make two new robots.
    await (this.#saving = this.#saving.then(() => this.#send()));
    return this.#saved === this.robot ? this.id : undefined;
  }

  async #send(): Promise<void> {
    const { id, robot, visitId } = this;
    if (robot === this.#saved) return;
    const reply = await command('saveRobot', { id, visitId, robot });
    this.reply = reply.ok ? undefined : reply;
    if (reply.ok) [this.id, this.#saved] = [reply.value, robot];
  }
}
