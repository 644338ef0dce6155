import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Channel, Pushes } from '../shared/contract';
import { CHANNELS } from '../shared/contract/channels';

function subscribeTo<P extends keyof Pushes>(
  push: P,
): (listener: (message: Pushes[P]) => void) => () => void {
  return (listener) => {
    // The event is dropped: it would hand the page a way to the raw channel.
    const relay = (_event: unknown, message: Pushes[P]): void => listener(message);
    ipcRenderer.on(push, relay);
    return () => void ipcRenderer.off(push, relay);
  };
}

const calls = Object.fromEntries(
  CHANNELS.map((channel) => [
    channel,
    (request: unknown, job?: number) => ipcRenderer.invoke(channel, request, job),
  ]),
) as Pick<Bridge, Channel>;

const bridge: Bridge = {
  ...calls,
  onView: subscribeTo('onView'),
  onStored: subscribeTo('onStored'),
  onTeacherMenu: subscribeTo('onTeacherMenu'),
  onProgress: subscribeTo('onProgress'),
};

contextBridge.exposeInMainWorld('roshambo', bridge);
