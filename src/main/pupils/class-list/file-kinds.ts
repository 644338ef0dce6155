// Files that a teacher may take for a class list, so that the message can say what they are.
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';

type FileKind =
  | 'pdf'
  | 'image'
  | 'oldOffice'
  | 'document'
  | 'slides'
  | 'otherSpreadsheet'
  | 'archive'
  | 'webPage'
  | 'data'
  | 'binary';

/** By the bytes that a file starts with, read as Latin-1. */
const SIGNATURES: [start: string, kind: FileKind][] = [
  ['%PDF', 'pdf'],
  ['\x89PNG', 'image'],
  ['\xff\xd8\xff', 'image'],
  ['GIF8', 'image'],
  ['II*\0', 'image'],
  ['MM\0*', 'image'],
  ['\xd0\xcf\x11\xe0', 'oldOffice'],
  ['{\\rtf', 'document'],
  ['\x1f\x8b', 'archive'],
  ['7z\xbc\xaf', 'archive'],
  ['Rar!', 'archive'],
];

/** A ZIP file has the paths of its parts, and an OpenDocument file its type, as plain text. */
const ZIP_PARTS: [part: string, kind: FileKind][] = [
  ['word/document', 'document'],
  ['opendocument.text', 'document'],
  ['ppt/presentation', 'slides'],
  ['opendocument.presentation', 'slides'],
  ['opendocument.spreadsheet', 'otherSpreadsheet'],
  ['xl/workbook.bin', 'otherSpreadsheet'],
  ['Index/Tables', 'otherSpreadsheet'],
];

export const isZip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

export function kindOfBytes(bytes: Buffer): FileKind | undefined {
  if (isZip(bytes)) {
    const kind = ZIP_PARTS.find(([part]) => bytes.includes(part))?.[1];
    return kind ?? (bytes.includes('xl/') ? undefined : 'archive');
  }
  const start = bytes.toString('latin1', 0, 12);
  if (/^RIFF.{4}WEBP|^.{4}ftyp(hei|avi)/s.test(start)) return 'image';
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

export function kindOfText(text: string): FileKind | undefined {
  const start = text.slice(0, 2_000).trimStart();
  if (/^(<|MIME-Version:)/.test(start) && /<(!doctype html|html|table|body|meta)\b/i.test(start))
    return 'webPage';
  if (/^(<\?xml|<\w[^>]*>\s*<|\{\s*"|\[\s*["{[]|BEGIN:V)/.test(start)) return 'data';
  const controls = start.match(/[^\P{Cc}\s]/gu) ?? [];
  return controls.length > 2 + start.length / 20 ? 'binary' : undefined;
}

export function refuseKind(name: string, kind: FileKind | undefined): void {
  if (kind)
    refuse(message('classList.notAList', { name, kind: message(`classList.kind.${kind}`) }));
}
