import { tick } from 'svelte';
import type { Query, Request } from '../../shared/contract';
import { Live } from '../app/live.svelte';
import { rescueFocus } from '../input/focus';
import type { TeacherStore } from './teacher-store.svelte';

/** It is counted again after each of the teacher's commands too. Call it as a component is set up. */
export function liveList<Q extends Query>(
  area: TeacherStore,
  name: Q,
  request?: () => Request<Q>,
): Live<Q> {
  const list = new Live(name, () => {
    void area.view;
    return request?.();
  });
  $effect(() => {
    if (list.problem) area.reply = { ok: false, problem: list.problem };
    // The button that was pressed may have gone with its row.
    else if (list.value) void tick().then(rescueFocus);
  });
  return list;
}
