export { default as RobotsSection } from './RobotsSection.svelte';
export { RobotList } from './robot-list.svelte';
