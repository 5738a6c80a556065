import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const BASE = ['model', 'common', 'queries'];
const CORE = [...BASE, 'messages', 'evidence', 'rules', 'engine', 'workspace'];

/** Data flows one way. Each folder may import only from those listed for it. */
const MAY_IMPORT = {
  model: [],
  common: ['model'],
  queries: ['model', 'common'],
  messages: BASE,
  language: BASE,
  parser: BASE,
  evidence: [...BASE, 'language', 'parser'],
  rules: [...BASE, 'messages', 'schemas'],
  engine: [...BASE, 'evidence', 'rules'],
  reporters: [...BASE, 'messages'],
  workspace: [...BASE, 'messages', 'parser', 'evidence', 'schemas'],
  transcripts: [...BASE, 'language', 'parser', 'evidence', 'workspace'],
  session: [...CORE, 'transcripts'],
  report: [...CORE, 'session', 'reporters'],
  authoring: [...CORE, 'session', 'transcripts'],
  examples: [...BASE, 'authoring'],
  api: [...CORE, 'session', 'report', 'authoring'],
  lsp: [...BASE, 'evidence', 'workspace', 'api'],
  cli: [...BASE, 'messages', 'workspace', 'reporters', 'api', 'lsp'],
};
const PURE = [
  'model',
  'common',
  'queries',
  'messages',
  'language',
  'parser',
  'evidence',
  'rules',
  'engine',
  'examples',
  'reporters',
];
const MARKDOWN_LIBRARIES = ['unified', 'remark-*', 'mdast*'];

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const forbidden = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${folder} may import only ${allowed.join(', ') || 'itself'}.`,
    },
    PURE.includes(folder) && { group: ['node:*'], message: `${folder} does no input or output.` },
    folder !== 'parser' && {
      group: MARKDOWN_LIBRARIES,
      message: 'Only the parser looks at Markdown.',
    },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
});

/** Each idea has one word, so these others for it are refused. */
const OTHER_WORDS = {
  selector:
    'Identifier[name=/^(problem|fault|cause|said|given|standing|patience|site)s?$/]' +
    // The JSON answers have the keys `causes` and `problems`.
    ':not(Property > .key, TSPropertySignature > .key, MemberExpression > .property)',
  message: 'Use the one word that docs/architecture.md gives for this idea, such as "finding".',
};
const UNNAMED_PATTERN = {
  selector: ':function Literal[regex.pattern.length>6]',
  message: 'Give this pattern a name at the top of the file.',
};
const ANY_PATTERN = {
  selector: 'Literal[regex], NewExpression[callee.name="RegExp"]',
  message: 'Rules see statements, never text.',
};

export default typescript.config(
  { ignores: ['dist', 'bench/node_modules', 'src/**/*.js'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 100 }],
      'no-nested-ternary': 'error',
      'capitalized-comments': [
        'error',
        'always',
        { ignoreConsecutiveComments: true, ignorePattern: 'ccpelint|remark|git|npm|ajv' },
      ],
      // Control characters and odd spaces are what this program has to recognise.
      'no-control-regex': 'off',
      'no-misleading-character-class': 'off',
    },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts', 'bench/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/no-magic-numbers': [
        'error',
        {
          ignore: [-1, 0, 1, 2],
          ignoreArrayIndexes: true,
          ignoreTypeIndexes: true,
          ignoreNumericLiteralTypes: true,
        },
      ],
      'no-restricted-syntax': ['error', OTHER_WORDS, UNNAMED_PATTERN],
    },
  },
  {
    files: ['src/rules/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', OTHER_WORDS, ANY_PATTERN] },
  },
  importDirection,
);
