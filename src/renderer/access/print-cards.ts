import type { Reply } from '../../shared/contract';
import type { SchoolClass } from '../../shared/contract/class-lists';
import type { Message } from '../../shared/i18n';
import { query } from '../app/calls';
import { savePdf } from '../app/print';
import PictureCards from './PictureCards.svelte';

export async function printPictureCards({ id, name }: SchoolClass): Promise<Reply<Message>> {
  const reply = await query('classPictures', { id });
  const file = { name: 'roshambo-picture-cards' };
  return reply.ok ? savePdf(PictureCards, { className: name, pupils: reply.value }, file) : reply;
}
