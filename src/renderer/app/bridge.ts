import type { Bridge } from '../../shared/contract';

declare global {
  interface Window {
    roshambo: Bridge;
  }
}

export const bridge = window.roshambo;
