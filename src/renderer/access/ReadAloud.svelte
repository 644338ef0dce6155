<script lang="ts">
  import { onMount } from 'svelte';
  import type { LanguageCode } from '../../shared/i18n';
  import { CONTROL, findHome, isTextBox, topLayer } from '../input/focus';
  import { language, t } from '../ui/language.svelte';
  import { givenLabelOf, labelOf, type TextFilter, textOf } from './labels';
  import { speech } from './speech.svelte';
  import { typedTextOnPage, withoutNames } from './without-names';

  interface Props {
    code: LanguageCode;
    /** Changes with the question. What was being said of the last one is then dropped. */
    turn: number;
    /** The people who are known, and what to call each of them aloud. */
    standIns: ReadonlyMap<string, string>;
  }

  const { code, turn, standIns }: Props = $props();

  /** Longer than the announcer waits, so that a result comes before the next button. */
  const AFTER_NEWS_MS = 220;
  /** What a screen reader speaks unasked. */
  const LIVE = ':is([aria-live=polite], [role=status], [role=alert]):not([aria-busy=true])';
  const LABELLED = '[aria-label], [aria-labelledby]';

  /** A name may be spoken of just after it has left the page. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const typedTexts = new Set<string>();
  /** What each heading or group was last heard to say, so that it is said once. */
  const heard = new WeakMap<Element, string>();
  let news = '';
  let focusTimer: number | undefined;

  function nameFilter(): TextFilter {
    for (const text of typedTextOnPage(language.translator)) typedTexts.add(text);
    const unknown = [...typedTexts].map((text) => [text, ''] as const);
    return withoutNames(new Map([...unknown, ...standIns]), language.translator);
  }

  const isInNews = (text: string): boolean =>
    news.replace(/\s+/g, ' ').includes(text.replace(/\s+/g, ' '));

  /** The heading, and the labels of the groups around a control. The question is one of those. */
  function contextOf(control: Element, filter: TextFilter): [Element, string][] {
    const groups = [...document.querySelectorAll(LABELLED)].filter(
      (group) => group.contains(control) && !group.matches(`${CONTROL}, [data-cue]`),
    );
    const context = groups.map((group): [Element, string] => [group, givenLabelOf(group, filter)]);
    const heading = topLayer().querySelector('h1');
    if (heading) context.unshift([heading, textOf([heading], filter)]);
    // Under a question, "Your answer" adds nothing.
    if (isTextBox(control) && !control.closest('fieldset'))
      context.push([control, labelOf(control, filter)]);
    return context;
  }

  function describe(control: Element, filter: TextFilter): string {
    if (isTextBox(control) || !control.matches(`${CONTROL}, [data-cue]`)) return '';
    // The friend who has yet to pick can hear too.
    if (control.closest('[data-side]') && !document.querySelector('[data-ready]')) return '';
    const chosen = control instanceof HTMLSelectElement ? control.selectedOptions : undefined;
    const description = textOf(control.ariaDescribedByElements, filter);
    const isOn = control.matches('[aria-pressed=true], :checked') ? t('access.on') : '';
    const choice = filter(chosen?.[0]?.text ?? '', false);
    return [description, labelOf(control, filter), choice, isOn].join('\n');
  }

  function sayFocus(): void {
    const control = document.activeElement;
    if (!control) return;
    const filter = nameFilter();
    for (const [element, text] of contextOf(control, filter)) {
      if (heard.get(element) !== text && !isInNews(text)) speech.say(text);
      heard.set(element, text);
    }
    speech.say(describe(control, filter));
  }

  function sayFocusSoon(): void {
    clearTimeout(focusTimer);
    focusTimer = window.setTimeout(sayFocus, AFTER_NEWS_MS);
  }

  function sayNews(changes: MutationRecord[]): void {
    const regions = changes
      .map(({ target }) => (target instanceof Element ? target : target.parentElement))
      .map((element) => element?.closest(LIVE));
    const changed = [...new Set(regions)].filter((region) => region?.isConnected) as Element[];
    const text = changed.length > 0 ? textOf(changed, nameFilter()) : '';
    if (text === '') return;
    news = text;
    speech.say(news);
  }

  function repeat(): void {
    const context = contextOf(findHome() ?? document.body, nameFilter());
    const question = context.at(-1)?.[1] ?? '';
    speech.stop();
    speech.say(isInNews(question) ? news : `${news}\n${question}`);
  }

  $effect(() => {
    sayFocusSoon();
    return speech.turnOn(code);
  });

  $effect(() => {
    void turn;
    news = '';
    speech.stop();
  });

  onMount(() => {
    const observer = new MutationObserver(sayNews);
    const watched = { subtree: true, childList: true, characterData: true };
    observer.observe(document.body, { ...watched, attributeFilter: ['aria-busy'] });
    speech.repeat = repeat;
    return () => {
      observer.disconnect();
      clearTimeout(focusTimer);
    };
  });
</script>

<svelte:window
  onkeydowncapture={() => speech.stop()}
  onpointerdowncapture={() => speech.stop()}
  onfocusin={sayFocusSoon}
  onchange={({ target }) => isTextBox(target) || sayFocusSoon()}
/>
