// This follows every kind of import. ESLint's import plugins pass over cycles of types, and
// dependency-cruiser 17 misses a type that a Svelte component imports.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { faultOfFileImport, faultOfPackageImport } from './layers.js';

const ENDINGS = ['', '.ts', '/index.ts'];
const SCRIPT_BLOCKS = /<script\b(?:"[^"]*"|[^">])*>[^]*?<\/script>/g;

/** @param {string} path */
const fileAt = (path) => statSync(path, { throwIfNoEntry: false });

/** @param {string} importer @param {string} name @returns {string | undefined} */
function fileNamed(importer, name) {
  if (!name.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), name);
  return ENDINGS.map((ending) => resolve(path + ending)).find((file) => fileAt(file)?.isFile());
}

/** @type {Map<string, { changed?: number, files: string[] }>} */
const known = new Map();

/** @param {string} file @returns {string[]} */
function importsOf(file) {
  const changed = fileAt(file)?.mtimeMs;
  const earlier = known.get(file);
  if (earlier && earlier.changed === changed) return earlier.files;

  const text =
    changed !== undefined && /\.(ts|svelte)$/.test(file) ? readFileSync(file, 'utf8') : '';
  const code = file.endsWith('.svelte') ? (text.match(SCRIPT_BLOCKS) ?? []).join('\n') : text;
  const { importedFiles } = ts.preProcessFile(code);
  const files = importedFiles.flatMap(({ fileName }) => fileNamed(file, fileName) ?? []);
  known.set(file, { changed, files });
  return files;
}

/** The shortest chain of imports. @param {string} start @param {string} goal */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/**
 * @typedef {{ from: string, name: string, to?: string, shorten: (file: string) => string }} Import
 * @param {(found: Import) => string | undefined} faultOf
 * @returns {import('eslint').Rule.RuleModule}
 */
function ruleOnImports(faultOf) {
  return {
    create(context) {
      const from = context.filename;
      /** @param {string} file */
      const shorten = (file) => relative(join(context.cwd, 'src'), file).replaceAll('\\', '/');
      return {
        /** @param {import('eslint').Rule.Node & { value: unknown }} node */
        'Literal.source'(node) {
          const name = String(node.value);
          const message = faultOf({ from, name, to: fileNamed(from, name), shorten });
          if (message) context.report({ node, message });
        },
      };
    },
  };
}

export const imports = {
  rules: {
    layers: ruleOnImports(({ from, name, to, shorten }) =>
      to
        ? faultOfFileImport(shorten(from), shorten(to))
        : faultOfPackageImport(shorten(from), name),
    ),
    'no-cycle': ruleOnImports(({ from, to, shorten }) => {
      const chain = to && chainBetween(to, from);
      return chain && `A cycle: ${[from, ...chain].map(shorten).join(' → ')}`;
    }),
  },
};
