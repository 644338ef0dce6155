import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { message } from '../../shared/i18n';
import { replaceFile } from './atomic-file';
import { UserError, writing } from './errors';
import { decodeText, readSmallFile } from './text-file';

function refuseRepeatedKeys(path: string, { type, children = [] }: Node): void {
  const seen = new Set<string>();
  for (const child of children) {
    refuseRepeatedKeys(path, child);
    if (type !== 'object') continue;
    const key = String(child.children?.[0]?.value);
    if (seen.has(key)) throw new UserError(message('json.twice', { path, key }));
    seen.add(key);
  }
}

function parseObject(path: string, text: string, mended = false): Node {
  if (/^[\s\0]*$/.test(text)) throw new UserError(message('json.empty', { path }));
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    // Text pasted from mail or a word processor brings these. In a sound file they are content.
    const plain = text.replace(/[\u00a0\ufeff]/g, ' ').replace(/[“”]/g, '"');
    if (!mended && plain !== text) return parseObject(path, plain, true);
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    const fault = printParseErrorCode(errors[0].error).replace(/\B(?=[A-Z])/g, ' ');
    throw new UserError(message('json.invalid', { path, line, fault: fault.toLowerCase() }));
  }
  if (tree?.type !== 'object') throw new UserError(message('json.notAnObject', { path }));
  refuseRepeatedKeys(path, tree);
  return tree;
}

/** A JSON object as people save one: comments, trailing commas, and by default any usual encoding. */
export function readJsonObject(
  path: string,
  maxBytes: number,
  textOf: (bytes: Buffer) => string = decodeText,
): Record<string, unknown> {
  try {
    return getNodeValue(parseObject(path, textOf(readSmallFile(path, maxBytes))));
  } catch (error) {
    // The parser recurses, so thousands of open brackets overflow its stack.
    throw error instanceof RangeError
      ? new UserError(message('json.notAnObject', { path }))
      : error;
  }
}

/** All or nothing. */
export function writeJson(path: string, value: object): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
  });
}
