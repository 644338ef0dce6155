export { default as Figures } from './Figures.svelte';
export { default as ResultsBrowser } from './ResultsBrowser.svelte';
export { default as Bar } from './Bar.svelte';
export { default as PrintDialog } from './print/PrintDialog.svelte';
