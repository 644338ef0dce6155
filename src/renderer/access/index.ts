export { default as OwnPictureDialog } from './OwnPictureDialog.svelte';
export { printPictureCards } from './print-cards';
export { default as PupilAccessDialog } from './PupilAccessDialog.svelte';
export { accessQuestions } from './questions';
