/** `Object.entries`, keeping the type of the keys. */
export function optionsOf<Value extends string>(
  names: Record<Value, string | { title: string }>,
): [Value, string][] {
  return (Object.keys(names) as Value[]).map((value) => {
    const name: string | { title: string } = names[value];
    return [value, typeof name === 'string' ? name : name.title];
  });
}
