/** Each page's HTML, by the name of its file in docs/. It is made by scripts/manual.ts. */
declare module 'virtual:manual' {
  const pages: Record<string, string>;
  export default pages;
}
