export { default as CodeButton } from './CodeButton.svelte';

// The rest is loaded only when it is opened.
export const loadCodePanel = () => import('./CodePanel.svelte');
export const loadRobotCode = () => import('./RobotCode.svelte');
export const loadTaskSheets = () => import('./print/TaskSheets.svelte');
