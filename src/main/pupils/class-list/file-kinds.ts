// What a loaded file is, so that it gets the right reader or a message that names it.
import type { ListFile } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import { decodeText, detectFormat } from '../../platform/text-file';

/** A workbook has an encoding if it is HTML or XML, as many school systems' "Excel" files are. */
export type ListFormat =
  { isWorkbook: true; encoding?: string } | { isWorkbook: false; encoding: string };

const WORKBOOK_NAME = /\.(xls[xmb]?|ods)$/i;

const KINDS_BY_MEDIA_TYPE = [
  ['pdf', /pdf/],
  ['image', /^image/],
  ['document', /wordprocessing|opendocument\.text/],
  ['slides', /presentation/],
  ['archive', /zip|7z|rar|tar/],
] as const;

const KINDS_BY_FIRST_WORDS = [
  ['document', /^\{\\rtf/],
  ['webPage', /^(?=<|MIME-Version:).*<(html|table|body)\b/is],
  ['data', /^(<\?xml|<\w[^>]*>\s*<|\{\s*"|\[\s*["{[]|BEGIN:V)/],
] as const;

/** Refuses a file that is neither a workbook nor a list in plain text. */
export function formatOf({ name, bytes }: ListFile): ListFormat {
  const { mimeType, encoding } = detectFormat(bytes);
  if (mimeType?.includes('spreadsheet')) return { isWorkbook: true };

  const start = encoding ? decodeText(bytes.subarray(0, 2_000), encoding).trimStart() : '';
  const kind = encoding
    ? KINDS_BY_FIRST_WORDS.find(([, pattern]) => pattern.test(start))?.[0]
    : KINDS_BY_MEDIA_TYPE.find(([, pattern]) => pattern.test(mimeType ?? ''))?.[0];
  if (encoding && !kind) return { isWorkbook: false, encoding };

  const mayBeWorkbook = !kind || kind === 'archive' || kind === 'webPage' || kind === 'data';
  if (mayBeWorkbook && WORKBOOK_NAME.test(name))
    return { isWorkbook: true, encoding: encoding ?? undefined };
  return refuse(
    message('classList.notAList', { name, kind: message(`classList.kind.${kind ?? 'binary'}`) }),
  );
}
