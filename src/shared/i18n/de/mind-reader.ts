import { HITS, ROUNDS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Du spielst {shape}: ${HITS}`,
  'mind.afterYours': `Nach {run} spielst du {shape}: ${HITS}`,
  'mind.afterMine': `Nach {run} von mir spielst du {shape}: ${HITS}`,
  'mind.afterRound': `Nach {yours} von dir und {mine} von mir spielst du {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {Nach einem Sieg bleibst du} draw {Nach Unentschieden bleibst du} loss {Nach einer Niederlage bleibst du} other {Du bleibst}} beim Zeichen: ${HITS}`,
  'mind.circle': `{after, select, win {Nach einem Sieg spielst du} draw {Nach Unentschieden spielst du} loss {Nach einer Niederlage spielst du} other {Du spielst}} reihum {first}, {second}, {third}: ${HITS}`,
  'mind.copy': `Du machst mein letztes Zeichen nach: ${HITS}`,
  'mind.beatLast': `Du spielst, was mein letztes Zeichen schlägt: ${HITS}`,
  'mind.loseToLast': `Du spielst, was gegen mein letztes Zeichen verliert: ${HITS}`,
  'mind.counted':
    'Ich habe {rounds, plural, one {die letzte Runde} other {die letzten # Runden}} gezählt. Darum habe ich {shape} erwartet und {reply} dagegen gespielt.',

  'mind.myHabit': 'Ich dachte, du willst {mine} von mir schlagen',
  'mind.myHabit.detail': `Auch ich habe Gewohnheiten! In solchen Momenten habe ich ${HITS} {mine} gespielt. Darum habe ich {shape} erwartet und {reply} dagegen gespielt.`,
  'mind.repeat': 'Das gab es schon mal, und dann kam von dir {shape}',
  'mind.hunch': 'Ich habe geahnt, dass du {shape} spielst',
  'mind.hunch.detail':
    'Ich probiere viele Ideen über dich zugleich. Die besten sagten {shape}, also habe ich {reply} dagegen gespielt.',
  'mind.overdue': `${ROUNDS} ohne {shape}, also habe ich damit gerechnet`,

  'mind.guess': 'Das war nur geraten',
  'mind.guess.noHabit': 'Ich hatte noch keine klare Gewohnheit entdeckt.',
  'mind.guess.losing': 'Ich lag bei dir oft daneben, also habe ich zufällig gewählt.',
  'mind.customs': 'Viele würden hier {shape} spielen',

  'mind.noHabit': 'Ich habe bei dir keine Gewohnheit gefunden',
  'mind.strongest': 'Das ist deine stärkste Gewohnheit. Durch Zufall wäre es etwa 1 von 3 Mal.',
  'mind.maybeLuck': 'Gewohnheit oder Zufall? Spiel weiter und finde es heraus.',
  'mind.predictable': `Ich habe ${HITS} deine Gedanken gelesen!`,
  'mind.unclear': `Ich lag ${HITS} richtig. Vielleicht war es Glück`,
  'mind.hard': `Du bist schwer zu durchschauen! Ich lag ${HITS} richtig`,
  'mind.chance': 'Wer nur rät, liegt etwa 1 von 3 Mal richtig.',
};
