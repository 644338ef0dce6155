import { isDone } from '../../../shared/contract/room';
import type { SLIDE_CALLS, SlideShowView } from '../../../shared/contract/slides';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import { projectionOf } from '../../results/projection';
import type { HandlerContext, Handlers } from '../handler';

export function slideHandlers(context: HandlerContext): Handlers<keyof typeof SLIDE_CALLS> {
  const { windowServices, controller, slides, lock, room, pause, teaching, current } = context;

  /** Missing unless the slides are up, and are of one lesson. */
  function lessonShown(): string | undefined {
    const of = slides.showing && (slides.showing.query?.of ?? { scope: 'lesson' as const });
    return of?.scope === 'lesson' ? (of.id ?? current.lastOpened?.id ?? current.id) : undefined;
  }

  function countDone(): SlideShowView['progress'] {
    if (lessonShown() !== current.id) return undefined;
    const all = context.progress.view(controller.activity).pupils.map(({ progress }) => progress);
    const hasEnd = all.some(({ of }) => of);
    return hasEnd ? { done: all.filter(isDone).length, pupils: all.length } : undefined;
  }

  function requireTeacher(pin: string): void {
    if (!slides.showing) refuse(message('request.refused'));
    lock.confirm(pin);
    room.requireCanChange();
  }

  return {
    showSlides: ({ query, slide }) => void slides.open(query, slide),
    showNamesOnSlides: ({ on }) => void slides.change({ showsNames: on }),
    moveSlides({ toOwnWindow }) {
      slides.change({ wantsOwnWindow: toOwnWindow });
      windowServices.fillScreen(false);
    },
    slideShow: () =>
      slides.showing && {
        slide: slides.showing.slide,
        showsNames: slides.showing.showsNames === true,
        language: context.preferences.values.language,
        progress: countDone(),
        canPause: room.canChange,
        isPaused: pause.minutesLeftInRoom !== undefined,
      },
    projected: (_, yieldPoint) => projectionOf(context, yieldPoint),
    turnToSlide: ({ slide }) => void slides.change({ slide }),
    revealOnSlides({ pin }) {
      requireTeacher(pin);
      teaching.revealToClass(lessonShown() ?? refuse(message('request.refused')));
    },
    pauseFromSlides({ pin, on }) {
      requireTeacher(pin);
      if (on) pause.pauseEveryone();
      else pause.resumeEveryone();
    },
    fillScreen: ({ on }) => void windowServices.fillScreen(on && slides.place === 'here'),
    closeSlides() {
      slides.close();
      windowServices.fillScreen(false);
    },
  };
}
