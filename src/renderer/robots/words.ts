// A rule's parts in words, for its labels and for a screen reader.
import { SHAPES } from '../../shared/domain';
import type { Play, Rule } from '../../shared/robots';
import { number, t } from '../ui/language.svelte';
import { type Part, partsOf } from './parts';

/** `late` is whether other rules come before it. */
export function ifWords(part: Part | undefined, late: boolean): string {
  if (!part) return late ? t('rule.if.otherwise') : t('rule.if.always');
  if (part.key === 'lastOutcome') return t('rule.if.lastOutcome', { value: part.value });
  if (part.key === 'myLast' || part.key === 'theirLast')
    return t(`rule.if.${part.key}`, { value: part.value });
  return t(`rule.if.${part.key}`, { value: part.value });
}

export function playWords(play: Play): string {
  if (play === 'rock' || play === 'paper' || play === 'scissors') return t(`shapes.${play}`);
  if (typeof play === 'string') return t('rule.play.same', { memory: play });
  if ('beat' in play) return t('rule.play.beat', { memory: play.beat });
  if ('loseTo' in play) return t('rule.play.loseTo', { memory: play.loseTo });
  if (play.rock === play.paper && play.paper === play.scissors) return t('rule.play.any');
  const shares = SHAPES.filter((shape) => play[shape]).map(
    (shape) => `${t(`shapes.${shape}`)} ${number(play[shape] ?? 0)}`,
  );
  return [t('rule.play.mix'), ...shares].join(', ');
}

export function ruleWords(rule: Rule, place: number): string {
  const when =
    partsOf(rule.if)
      .map((part) => ifWords(part, false))
      .join(', ') || ifWords(undefined, place > 0);
  return t('rule.reads', { number: place + 1, when, play: playWords(rule.play) });
}
