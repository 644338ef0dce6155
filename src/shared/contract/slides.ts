import * as v from 'valibot';
import type { LanguageCode } from '../i18n';
import type { Projection } from '../results';
import { command, query, text, typed } from './call';
import { resultsQuery } from './results';

/** How the slides stand. It is quick to ask for, unlike their charts. */
export interface SlideShowView {
  /** The first slide is shown if this is missing, or is not one of them. */
  slide?: string;
  showsNames: boolean;
  language: LanguageCode;
  /** Set while the slides are of a lesson that is running, and its task has an end. */
  progress?: { done: number; pupils: number };
  canPause: boolean;
  isPaused: boolean;
}

export const SLIDE_CALLS = {
  /** With no query, those of the current lesson, whichever that is by then. */
  showSlides: command({
    request: v.strictObject({ query: v.optional(resultsQuery), slide: v.optional(text) }),
    teacher: true,
  }),
  showNamesOnSlides: command({ request: v.strictObject({ on: v.boolean() }), teacher: true }),
  moveSlides: command({
    request: v.strictObject({ toOwnWindow: v.boolean() }),
    teacherInKiosk: true,
    changesScreen: true,
  }),

  // The slides stay up when the teacher's area locks, so the rest need no teacher, or take the PIN.
  slideShow: query({ reply: typed<SlideShowView | undefined>(), forSlidesWindow: true }),
  projected: query({ reply: typed<Projection | undefined>(), forSlidesWindow: true }),
  turnToSlide: command({ request: v.strictObject({ slide: text }), forSlidesWindow: true }),
  revealOnSlides: command({ request: v.strictObject({ pin: text }) }),
  pauseFromSlides: command({ request: v.strictObject({ pin: text, on: v.boolean() }) }),
  fillScreen: command({ request: v.strictObject({ on: v.boolean() }) }),
  closeSlides: command({ changesScreen: true }),
};
