import { on } from 'svelte/events';
import type { LanguageCode } from '../../shared/i18n';
import { chooseVoice } from './voices';

/** The system may take seconds to list its voices, and at first says that it has none. */
const VOICES_WAIT_MS = 6_000;
/** A voice that never says it has finished must not hold the scan for ever. */
const PATIENCE_MS = { least: 3_000, perCharacter: 250 };

/** Says one line after another with the computer's own voice. It touches nothing until turned on. */
class Speech {
  isOn = $state(false);
  hasNoVoice = $state(false);
  /** What the button for hearing it again does. Set by whoever knows what was said. */
  repeat = $state<() => void>();

  #voice?: SpeechSynthesisVoice;
  #waiting: string[] = [];
  #current?: SpeechSynthesisUtterance;
  #patience?: number;

  get isSpeaking(): boolean {
    return !this.hasNoVoice && (this.#current !== undefined || this.#waiting.length > 0);
  }

  /** Gives a function that turns it off. */
  turnOn(language: LanguageCode): () => void {
    const findVoice = (): void => {
      this.#voice = chooseVoice(speechSynthesis.getVoices(), language);
      if (this.#voice) this.hasNoVoice = false;
      this.#sayNext();
    };
    // What is waiting is kept, as a slow computer's voices can come later still.
    const giveUp = setTimeout(() => (this.hasNoVoice = !this.#voice), VOICES_WAIT_MS);
    const stopListening = on(speechSynthesis, 'voiceschanged', findVoice);
    this.isOn = true;
    findVoice();
    return () => {
      clearTimeout(giveUp);
      stopListening();
      this.stop();
      this.isOn = false;
      this.hasNoVoice = false;
    };
  }

  /** Each line is said by itself, which gives it the pause of a full stop. */
  say(text: string): void {
    if (!this.isOn || this.hasNoVoice) return;
    this.#waiting.push(...text.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line)));
    this.#sayNext();
  }

  stop(): void {
    const wasSpeaking = this.#current !== undefined;
    clearTimeout(this.#patience);
    this.#waiting = [];
    this.#current = undefined;
    if (wasSpeaking) speechSynthesis.cancel();
  }

  #sayNext(): void {
    if (this.#current || !this.#voice) return;
    const line = this.#waiting.shift();
    if (line === undefined) return;
    const utterance = new SpeechSynthesisUtterance(line);
    const finish = (): void => {
      if (this.#current !== utterance) return;
      clearTimeout(this.#patience);
      this.#current = undefined;
      this.#sayNext();
    };
    utterance.voice = this.#voice;
    utterance.lang = this.#voice.lang;
    utterance.onend = finish;
    utterance.onerror = finish;
    this.#current = utterance;
    const { least, perCharacter } = PATIENCE_MS;
    this.#patience = window.setTimeout(finish, least + perCharacter * line.length);
    speechSynthesis.speak(utterance);
  }
}

export const speech = new Speech();
