export { default as Entrants } from './Entrants.svelte';
