import type { Message } from '../../shared/i18n';
import type { OPERATIONS } from './worker/operations';

export type Operations = typeof OPERATIONS;

/** From the app to the process that talks to the share. */
export interface Request {
  id: number;
  operation: keyof Operations;
  args: unknown[];
}

export type Response = { id: number } & ({ value: unknown } | { problem: Message });

/** A line to that process. */
export interface Link {
  send(request: Request): void;
  close(): void;
}

export type Connect = (onResponse: (response: Response) => void, onExit: () => void) => Link;
