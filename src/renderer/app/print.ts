import '../theme/print.css';
import { type Component, flushSync, mount, unmount } from 'svelte';
import type { Reply, Request } from '../../shared/contract';
import type { Message } from '../../shared/i18n';
import { command } from './calls';

/** Lays a sheet out where only paper shows it, and has the teacher save it as a PDF. */
export async function savePdf<Props extends object>(
  Sheet: Component<Props>,
  props: Props,
  file: Request<'savePdf'>,
): Promise<Reply<Message>> {
  const target = document.body.appendChild(document.createElement('div'));
  target.className = 'paper';
  const sheet = mount(Sheet, { target, props });
  flushSync();
  try {
    return await command('savePdf', file);
  } finally {
    void unmount(sheet);
    target.remove();
  }
}
