import type { Attachment } from 'svelte/attachments';

/**
 * For a grip inside a list item. The item follows a mouse or a finger, and `ondrop` hears the place
 * where it is let go. The system's own drag and drop would not start from a touch.
 */
export function dragToReorder(ondrop: (place: number) => void): Attachment<HTMLElement> {
  return (grip) => {
    grip.onpointerdown = (down) => {
      const item = grip.closest('li') as HTMLElement;
      const items = [...(item.parentElement?.children ?? [])] as HTMLElement[];
      const boxes = items.map((other) => other.getBoundingClientRect());
      const [from, height] = [items.indexOf(item), item.offsetHeight];
      let to = from;

      down.preventDefault();
      grip.setPointerCapture(down.pointerId);
      item.style.zIndex = '1';
      grip.onpointermove = ({ pageY }) => {
        const moved = pageY - down.pageY;
        to = Math.max(
          0,
          boxes.findLastIndex(({ top }) => top < down.clientY + moved),
        );
        for (const [place, { style }] of items.entries()) {
          const makesWay = place >= Math.min(from, to) && place <= Math.max(from, to);
          const shift = makesWay ? Math.sign(from - to) * height : 0;
          style.translate = `0 ${place === from ? moved : shift}px`;
        }
      };
      grip.onpointerup = grip.onpointercancel = ({ type }) => {
        grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
        for (const other of items) other.removeAttribute('style');
        if (type === 'pointerup' && to !== from) ondrop(to);
      };
    };
  };
}
