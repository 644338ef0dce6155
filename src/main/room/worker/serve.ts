import { message } from '../../../shared/i18n';
import { UserError } from '../../platform/errors';
import type { Connect, Request, Response } from '../protocol';
import { OPERATIONS } from './operations';

export function serve({ id, operation, args }: Request): Response {
  try {
    return { id, value: Reflect.apply(OPERATIONS[operation], undefined, args) };
  } catch (error) {
    return { id, problem: error instanceof UserError ? error.detail : message('request.failed') };
  }
}

/** For a command with no window, which has nothing to do but wait for the share. */
export const connectInThisProcess: Connect = (onResponse) => ({
  send: (request) => queueMicrotask(() => onResponse(serve(request))),
  close() {},
});
