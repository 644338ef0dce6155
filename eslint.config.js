import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { imports } from './scripts/lint/imports.js';

const TESTS = ['**/*.test.ts', '**/testing.ts', 'e2e/**'];

const RAW_IPC = { name: 'electron', importNames: ['ipcMain'], message: 'Go through the gate.' };

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { ignores: ['src/renderer/**'], languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draws come from a Random.' },
        { object: 'crypto', property: 'getRandomValues', message: 'Draws come from a Random.' },
      ],
    },
  },
  { files: ['src/**'], plugins: { imports }, rules: { 'imports/no-cycle': 'error' } },
  { files: ['src/**'], ignores: TESTS, rules: { 'imports/layers': 'error' } },
  {
    files: ['src/main/**'],
    ignores: ['src/main/ipc/gate.ts'],
    rules: { 'no-restricted-imports': ['error', RAW_IPC] },
  },
);
