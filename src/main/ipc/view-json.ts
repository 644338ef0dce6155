import type { ViewJson } from '../../shared/contract';
import type { AppController } from '../app/controller';
import { describeError } from '../electron/unexpected';

/** A screen that can't be built would hold a kiosk for good, so the welcome takes its place. */
export function viewJsonOf(controller: AppController): ViewJson {
  try {
    return JSON.stringify(controller.view());
  } catch (error) {
    controller.log(`view failed: ${describeError(error)}`);
    controller.act(controller.session.turn, { type: 'new-player' });
    return JSON.stringify(controller.view());
  }
}
