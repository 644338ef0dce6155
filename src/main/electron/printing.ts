import type { WebContents } from 'electron';
import type { Paper } from '../../shared/settings';
import { replaceFile } from '../platform/atomic-file';
import { writing } from '../platform/errors';

/** Prints what the page's style sheet shows on paper. */
export async function savePdf(page: WebContents, path: string, paper: Paper): Promise<void> {
  const pdf = await page.printToPDF({
    pageSize: paper,
    printBackground: true,
    generateTaggedPDF: true,
  });
  writing(path, () => replaceFile(path, pdf));
}
