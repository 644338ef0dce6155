import { utilityProcess } from 'electron';
import processPath from '../room-process?modulePath';
import type { Connect } from '../room/protocol';

export const forkRoomProcess: Connect = (onResponse, onExit) => {
  const child = utilityProcess.fork(processPath, [], {
    serviceName: 'Roshambo class folder',
    stdio: 'ignore',
  });
  child.on('message', onResponse);
  child.on('exit', onExit);
  return {
    send: (request) => child.postMessage(request),
    close() {
      child.removeAllListeners();
      // It may be stuck in a call to the share, where it would not hear a gentler signal.
      if (child.pid) process.kill(child.pid, 'SIGKILL');
      else child.kill();
    },
  };
};
