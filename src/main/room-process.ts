// The process that talks to the class folder, so that a share which hangs holds up nothing else.
import { serve } from './room/worker/serve';

process.parentPort.on('message', ({ data }) => process.parentPort.postMessage(serve(data)));
