import './theme/typeface.css';
import './theme/tokens.css';
import './theme/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { recoverFromErrors } from './app/recovery';
import { loadScreen } from './app/screens';
import { store } from './app/view-store.svelte';
import { watchKeyboard } from './input/keyboard';
import { watchPointer } from './input/pointer';

if (location.hash === '#slides') {
  void import('./results/slides/OwnWindow.svelte').then(({ default: OwnWindow }) =>
    mount(OwnWindow, { target: document.body }),
  );
} else {
  recoverFromErrors();
  watchKeyboard(store);
  watchPointer(store);
  void store.connect(loadScreen).then(() => {
    mount(App, { target: document.body });
    store.release();
  });
}
