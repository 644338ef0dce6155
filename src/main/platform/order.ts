/** By code units, which is the same on every computer and in every language. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
