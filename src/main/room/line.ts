// One line of a log: compressed JSON, sealed with AES-256-GCM, in base64.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { parseJson } from '../platform/json';
import { shortText } from '../../shared/schemas';
import { rulesOf } from '../store/kinds';
import { isRecord, type StoredRecord, textOf } from '../store/record';
import { ACTIVITY, type Activity } from './activity';
import type { RoomKeys } from './keys';

const LINE_VERSION = 1;
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const MAX_JSON_BYTES = 2_000_000;
const MAX_RECORDS = 1_000;

export interface LineContent {
  records?: StoredRecord[];
  /** Null says that the computer has left. */
  activity?: Activity | null;
  /** Nothing more will be added to this log. */
  closes?: boolean;
}

export interface Line extends LineContent {
  /** One run of the app, and this line's place among all that it has written. */
  writer: string;
  number: number;
  time: number;
}

export interface OpenedLine extends Line {
  records: StoredRecord[];
  isTeachers: boolean;
  /** It held records that only a teacher may write, and no teacher had signed them. */
  hasForgeries: boolean;
  /** It holds something that this release can't read, so its log must not be folded. */
  isNewer: boolean;
}

const LINE = v.object({
  version: v.number(),
  writer: shortText,
  number: v.number(),
  time: v.number(),
  records: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MAX_RECORDS))),
  activity: v.optional(v.nullable(ACTIVITY)),
  closes: v.optional(v.boolean()),
  signature: v.optional(shortText),
});

const signedPartOf = ({ writer, number, time, activity }: Omit<Line, 'records'>): string =>
  JSON.stringify({ writer, number, time, activity });

const needsSignature = ({ kind }: StoredRecord): boolean => rulesOf(kind).writer !== 'any';

/** Whether the room's computers would take this record as it is. */
export function isAuthorised(keys: RoomKeys, record: StoredRecord): boolean {
  if (rulesOf(record.kind).writer === 'local') return false;
  return !needsSignature(record) || keys.isSigned(textOf(record), record.signature);
}

/** A teacher's keys sign it as they seal it. */
export function sealLine(keys: RoomKeys, line: Line): string {
  const records = line.records?.map((record) =>
    needsSignature(record) && keys.canSign
      ? { ...record, signature: keys.sign(textOf(record)) }
      : record,
  );
  const signature = keys.sign(signedPartOf(line));
  const json = JSON.stringify({ version: LINE_VERSION, ...line, records, signature });
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keys.sealingKey, nonce);
  const sealed = [nonce, cipher.update(deflateRawSync(json)), cipher.final(), cipher.getAuthTag()];
  return `${Buffer.concat(sealed).toString('base64')}\n`;
}

function unseal(keys: RoomKeys, text: string): unknown {
  const bytes = Buffer.from(text, 'base64');
  if (bytes.length <= NONCE_BYTES + TAG_BYTES) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, keys.sealingKey, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const packed = [decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
    const json = inflateRawSync(Buffer.concat(packed), { maxOutputLength: MAX_JSON_BYTES });
    return parseJson(json.toString());
  } catch {
    return undefined;
  }
}

/** Nothing for a line that is damaged, or another room's. */
export function openLine(keys: RoomKeys, text: string): OpenedLine | undefined {
  const json = unseal(keys, text);
  if (!v.is(LINE, json)) return undefined;
  const { version, records: given = [], signature, ...line } = json;
  const known = version === LINE_VERSION ? given.filter(isRecord) : [];
  const records = known.filter((record) => isAuthorised(keys, record));
  return {
    ...line,
    records,
    isTeachers: keys.isSigned(signedPartOf(line), signature),
    hasForgeries: records.length < known.length,
    isNewer: version !== LINE_VERSION || known.length < given.length,
  };
}
