// The process that talks to the class folder, so that a share which hangs holds up nothing else.
import { serve } from './class-folder/serve';

const { take } = serve((report) => process.parentPort.postMessage(report));
process.parentPort.on('message', ({ data }) => take(data));
