// What a control is called, much as a screen reader would work it out.

/** Changes a piece of text. `isVerbatim` is true for a name, or whatever else somebody typed. */
export type TextFilter = (text: string, isVerbatim: boolean) => string;

const UNSAID = '[aria-hidden=true], kbd, select, input';

function contentOf(node: Node, filter: TextFilter): string {
  if (!(node instanceof Element)) return node instanceof Text ? filter(node.data, false) : '';
  if (node.matches(UNSAID)) return '';
  if (node.matches('bdi')) return filter(node.textContent, true);
  const label = node.getAttribute('aria-label');
  const content = label ? filter(label, false) : childrenOf(node, filter);
  return getComputedStyle(node).display === 'inline' ? content : `\n${content}\n`;
}

function childrenOf(node: Node, filter: TextFilter): string {
  return [...node.childNodes].map((child) => contentOf(child, filter)).join('');
}

/** One line for each block of text. */
function tidy(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('\n');
}

export function textOf(nodes: Iterable<Node> | null | undefined, filter: TextFilter): string {
  return tidy([...(nodes ?? [])].map((node) => contentOf(node, filter)).join('\n'));
}

/** The label that a group or a dialog has been given, if any. */
export function givenLabelOf(element: Element, filter: TextFilter): string {
  const label = element.getAttribute('aria-label');
  return label ? tidy(filter(label, false)) : textOf(element.ariaLabelledByElements, filter);
}

export function labelOf(control: Element, filter: TextFilter = (text) => text): string {
  const isField = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
  return givenLabelOf(control, filter) || textOf(isField ? control.labels : [control], filter);
}
