// Each part is loaded only when it is opened.
export const loadCodePanel = () => import('./CodePanel.svelte');
