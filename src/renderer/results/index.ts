export { default as Figures } from './Figures.svelte';
export { default as ResultsBrowser } from './ResultsBrowser.svelte';
export { default as ClassMarks } from './marks/ClassMarks.svelte';
export { default as Bar } from './Bar.svelte';
export { default as WorksheetDialog } from './print/WorksheetDialog.svelte';
export { pupilName } from './wording';
