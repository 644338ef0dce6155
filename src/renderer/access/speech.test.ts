import { expect, it, onTestFinished, vi } from 'vitest';
import { speech } from './speech.svelte';

it('says the first question when the voices come late, and holds no switch up meanwhile', () => {
  const voices = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: vi.fn(),
    cancel: vi.fn(),
  });
  vi.useFakeTimers();
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', String);
  const turnOff = speech.turnOn('en');
  onTestFinished(() => {
    turnOff();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  speech.say('What is your name?');
  vi.advanceTimersByTime(10_000);
  expect([speech.hasNoVoice, speech.isSpeaking]).toEqual([true, false]);
  voices.push({ lang: 'en-GB', name: 'English', localService: true });
  synthesis.dispatchEvent(new Event('voiceschanged'));
  expect([speech.hasNoVoice, speech.isSpeaking]).toEqual([false, true]);
  expect(synthesis.speak.mock.calls.join()).toBe('What is your name?');
});
