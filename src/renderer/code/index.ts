export { default as CodeButton } from './CodeButton.svelte';

// The rest is loaded only when it is opened.
export const loadCodePanel = (): Promise<typeof import('./CodePanel.svelte')> =>
  import('./CodePanel.svelte');
export const loadRobotCode = (): Promise<typeof import('./RobotCode.svelte')> =>
  import('./RobotCode.svelte');
export const loadTaskSheets = (): Promise<typeof import('./print/TaskSheets.svelte')> =>
  import('./print/TaskSheets.svelte');
export const loadHuntSheet = (): Promise<typeof import('./print/HuntSheet.svelte')> =>
  import('./print/HuntSheet.svelte');
