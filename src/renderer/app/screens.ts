import type { Component } from 'svelte';
import type { Screen, View } from '../../shared/view';

type ScreenName = Screen | 'upgrading' | 'first-pin' | 'slides' | 'teacher';

/** Loaded only when opened, to keep the start quick. */
const LAZY: Partial<Record<ScreenName, () => Promise<{ default: Component }>>> = {
  setup: () => import('../play/SetupScreen.svelte'),
  game: () => import('../play/PlayScreen.svelte'),
  quiz: () => import('../play/QuizScreen.svelte'),
  results: () => import('../results/ResultsScreen.svelte'),
  slides: () => import('../results/slides/SlidesScreen.svelte'),
  lab: () => import('../lab/LabScreen.svelte'),
  code: () => import('../code/hunt/HuntScreen.svelte'),
  build: () => import('../robots/build/BuildScreen.svelte'),
  ladder: () => import('../robots/ladder/LadderScreen.svelte'),
  league: () => import('../robots/league/LeagueScreen.svelte'),
  knockout: () => import('../knockout/KnockoutScreen.svelte'),
  teacher: () => import('../teacher/TeacherScreen.svelte'),
};

export const loadedScreens: Partial<Record<ScreenName, Component>> = {};

export function screenOf({ screen, computer }: View): ScreenName {
  if (computer.upgrading !== undefined) return 'upgrading';
  if (computer.needsPin) return 'first-pin';
  if (computer.slides === 'here') return 'slides';
  return computer.teacherOpen ? 'teacher' : screen;
}

/** A view waits for this, so that its screen is there for the focus and for the next key. */
export async function loadScreen(view: View): Promise<void> {
  const name = screenOf(view);
  loadedScreens[name] ??= (await LAZY[name]?.())?.default;
}
