import type { ViewJson } from '../../shared/contract';
import type { App } from '../app/controller';
import { describeError } from '../platform/errors';

/** A screen that can't be built would hold a kiosk for good, so the welcome takes its place. */
export function viewJsonOf({ controller, player, log }: App): ViewJson {
  try {
    return JSON.stringify(controller.view());
  } catch (error) {
    log(`view failed: ${describeError(error)}`);
    controller.act(player.session.turn, { type: 'new-player' });
    return JSON.stringify(controller.view());
  }
}
