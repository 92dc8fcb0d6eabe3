import js from '@eslint/js';
import globals from 'globals';

const AS_TEXT = "Users' text goes in by textContent, never as markup.";

export default [
  { ignores: ['build/', 'build-*/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['dashboards/web/**/*.js'],
    languageOptions: { globals: { ...globals.browser, Chart: 'readonly' } },
    rules: {
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: AS_TEXT,
        })),
        { object: 'document', property: 'write', message: AS_TEXT },
      ],
    },
  },
  {
    // Tests run in Node, and hand functions to the page.
    files: ['tests/**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, Chart: 'readonly' } },
  },
];
