export interface Choice<Value extends string = string> {
  value: Value;
  /** What may be typed for it. The first is what its button types. */
  spellings: readonly [string, ...string[]];
}

/** Only full-width forms are folded: plain NFKC would also take `²` for 2. */
function fold(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .toLowerCase();
}

export function choiceTyped<C extends Choice>(choices: readonly C[], text: string): C | undefined {
  const answer = fold(text);
  return choices.find(({ spellings }) => spellings.includes(answer));
}

/** The choice that the text is on its way to, for lighting its button. */
export function choiceBegun<C extends Choice>(choices: readonly C[], text: string): C | undefined {
  const start = fold(text);
  if (start === '') return undefined;
  return choices.find(({ spellings }) => spellings.some((word) => word.startsWith(start)));
}
