export { default as RobotsSection } from './RobotsSection.svelte';
export { default as RuleList } from './RuleList.svelte';
export { default as RuleRows } from './RuleRows.svelte';
export { RobotList } from './robot-list.svelte';
