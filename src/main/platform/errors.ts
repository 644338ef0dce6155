import { type Message, message } from '../../shared/i18n/message';

/** A failure that the person at the screen is told about. */
export class UserError extends Error {
  constructor(readonly detail: Message) {
    super(detail.id);
  }
}

/** The system's error codes, as a teacher would put them. */
const CAUSES: Record<string, Message | undefined> = {
  ENOSPC: message('cause.full'),
  EDQUOT: message('cause.full'),
  EROFS: message('cause.readOnly'),
  EACCES: message('cause.denied'),
  EPERM: message('cause.denied'),
  ENOENT: message('cause.missing'),
  ENOTDIR: message('cause.notAFolder'),
  EEXIST: message('cause.inTheWay'),
  EISDIR: message('cause.isAFolder'),
  EBUSY: message('cause.busy'),
  EIO: message('cause.noAnswer'),
  ETIMEDOUT: message('cause.noAnswer'),
  ECONNRESET: message('cause.noAnswer'),
  ENOTCONN: message('cause.noAnswer'),
  ENETUNREACH: message('cause.noAnswer'),
  EHOSTUNREACH: message('cause.noAnswer'),
  EHOSTDOWN: message('cause.noAnswer'),
  ESTALE: message('cause.noAnswer'),
  // libuv has no name for Windows' errors about network drives and cloud files.
  UNKNOWN: message('cause.noAnswer'),
};

/** For the log, which must not quote a path or a name. */
export function codeOf(error: unknown): string {
  const { code, name } = error as NodeJS.ErrnoException;
  return code ?? name;
}

export function causeOf(error: unknown, platform = process.platform): Message {
  // macOS gives EACCES for a file's own permissions, and EPERM for the user's privacy settings.
  if (platform === 'darwin' && codeOf(error) === 'EPERM') return message('cause.macPrivacy');
  return CAUSES[codeOf(error)] ?? message('verbatim', { text: (error as Error).message });
}

export function cannot(verb: 'Read' | 'Write', path: string, error: unknown): Message {
  if (error instanceof UserError) return error.detail;
  return message(`cannot${verb}`, { path, cause: causeOf(error) });
}

function attempting(verb: 'Read' | 'Write') {
  return <T>(path: string, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new UserError(cannot(verb, path, error));
    }
  };
}

/** Each does its work, and names the path if the system refuses. */
export const reading = attempting('Read');
export const writing = attempting('Write');

/** Gives what the work gives, or else tells `onProblem` why the path could not be read. */
export function tryReading<T>(
  path: string,
  work: () => T,
  onProblem?: (problem: Message) => void,
): T | undefined {
  try {
    return work();
  } catch (error) {
    onProblem?.(cannot('Read', path, error));
    return undefined;
  }
}

/** As many problems with files as anybody would read, and how many more there are. */
export function firstOf(problems: readonly Message[], most = 10): Message[] {
  const files = problems.length - most;
  return files > 0 ? [...problems.slice(0, most), message('files.more', { files })] : [...problems];
}

/** A throw that can stand in an expression. */
export function refuse(problem: Message): never {
  throw new UserError(problem);
}

/** For the log: an error's kind and place. Its message could quote a name, and so could a folder. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const { name, code, message, stack = '' } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '');
  // Electron wraps Node's file calls, and a place in its own code says nothing.
  const [, place] = /^ +at (?!.*\bnode:).*[\\/]([\w.-]+:\d+:\d+)\)?$/m.exec(frames) ?? [];
  return [name, code, place && `at ${place}`].filter(Boolean).join(' ');
}
