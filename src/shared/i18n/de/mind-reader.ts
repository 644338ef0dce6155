import { HITS, ROUNDS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Du spielst {shape}: ${HITS}`,
  'mind.afterYours': `Nach {run} spielst du {shape}: ${HITS}`,
  'mind.afterMine': `Nach {run} von mir spielst du {shape}: ${HITS}`,
  'mind.afterRound': `Nach {yours} von dir und {mine} von mir spielst du {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {Nach einem Sieg spielst du} draw {Nach einem Unentschieden spielst du} loss {Nach einer Niederlage spielst du} other {Du spielst}} noch mal dasselbe: ${HITS}`,
  'mind.circle': `{after, select, win {Nach einem Sieg spielst du} draw {Nach einem Unentschieden spielst du} loss {Nach einer Niederlage spielst du} other {Du spielst}} der Reihe nach {first}, {second}, {third}: ${HITS}`,
  'mind.copy': `Du machst meinen letzten Zug nach: ${HITS}`,
  'mind.beatLast': `Du spielst, was gegen meinen letzten Zug gewinnt: ${HITS}`,
  'mind.loseToLast': `Du spielst, was gegen meinen letzten Zug verliert: ${HITS}`,
  'mind.counted':
    'Ich habe in {rounds, plural, one {der letzten Runde} other {den letzten # Runden}} mitgezählt. Darum habe ich {shape} erwartet und {reply} dagegen gespielt.',

  'mind.myHabit': 'Ich dachte, du rechnest bei mir mit {mine} und willst das schlagen',
  'mind.myHabit.detail': `Auch ich habe Gewohnheiten! In solchen Momenten habe ich ${HITS} {mine} gespielt. Darum habe ich {shape} erwartet und {reply} dagegen gespielt.`,
  'mind.repeat': 'Das gab es schon mal, und dann kam von dir {shape}',
  'mind.hunch': 'Ich habe geahnt, dass du {shape} spielst',
  'mind.hunch.detail':
    'Ich prüfe viele Vermutungen über dich gleichzeitig. Die besten sprachen für {shape}, also habe ich {reply} dagegen gespielt.',
  'mind.overdue': `Du hattest ${ROUNDS} lang nicht {shape} gespielt, also habe ich damit gerechnet`,

  'mind.guess': 'Das war nur geraten',
  'mind.guess.noHabit': 'Ich hatte noch keine klare Gewohnheit entdeckt.',
  'mind.guess.losing': 'Ich lag bei dir oft daneben, also habe ich zufällig gewählt.',
  'mind.customs': 'Viele Leute hätten als Nächstes {shape} gespielt',

  'mind.noHabit': 'Ich habe bei dir keine Gewohnheit gefunden',
  'mind.strongest':
    'Das ist deine stärkste Gewohnheit. Durch Zufall allein passiert das nur etwa jedes dritte Mal.',
  'mind.maybeLuck':
    'Das kann eine Gewohnheit sein oder auch Zufall. Spiel weiter und finde es heraus.',
  'mind.predictable': `Ich habe ${HITS} deine Gedanken gelesen!`,
  'mind.unclear': `Ich lag ${HITS} richtig. Vielleicht war es Glück`,
  'mind.hard': `Du bist schwer zu durchschauen! Ich lag ${HITS} richtig`,
  'mind.chance': 'Wer nur rät, liegt etwa jedes dritte Mal richtig.',
};
