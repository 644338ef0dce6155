export { default as Arena } from './Arena.svelte';
export { default as FriendBox } from './FriendBox.svelte';
export { default as KnownPlayers } from './KnownPlayers.svelte';
