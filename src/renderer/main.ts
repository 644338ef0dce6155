import '@fontsource-variable/fredoka';
import './theme/tokens.css';
import './theme/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { watchKeyboard } from './input/keyboard';
import { watchPointer } from './input/pointer';
import { stage } from './stage.svelte';

watchKeyboard();
watchPointer();
await stage.connect();
mount(App, { target: document.body });
stage.release();
