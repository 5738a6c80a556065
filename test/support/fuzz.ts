// `npm run fuzz -- [seconds]` lints mutated fixture records, and checks that the parser reads
// random layouts as remark does.
import assert from 'node:assert';
import fc from 'fast-check';
import { lint } from '../../src/index.js';
import { byRemark, byShortcuts, markdownDocument, markdownLine } from './layout-oracle.js';
import { readTree } from './trees.js';

const limit = { interruptAfterTimeLimit: (Number(process.argv[2] ?? 60) * 1000) / 2, numRuns: 1e9 };
const SLOW_MS = 2000;
const projects = [
  'billing-service',
  'forum-distillation',
  'outline-workbench',
  'selector-reviews',
].map((name) => readTree(`test/fixtures/projects/${name}`));
const TOKENS = [
  '\n',
  '\n\n',
  '\r',
  '|',
  '\\',
  '`',
  '```',
  '**',
  '_',
  '"',
  "'",
  ':',
  '：',
  '<!--',
  '-->',
  '[',
  '](',
  ')',
  '（',
  '{',
  '}',
  '&a ',
  '*a',
  '<<: ',
  '%',
  '\t',
  '..',
  '/',
  '\\\\host\\x',
  '__proto__',
  '\ud800',
  '---\n',
  '## Return Metadata\n',
  'Participant Output\n',
  'turn_type: planning_turn\n',
  '<<<<<<< a\n',
];
const insertion = fc.oneof(
  fc.constantFrom(...TOKENS),
  markdownLine.map((line) => `\n${line}\n`),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const mutation = fc.record({
  file: fc.nat(),
  at: fc.nat(),
  cut: fc.nat(30),
  text: insertion,
  times: fc.constantFrom(1, 1, 1, 2, 300),
});

let trees = 0;
fc.assert(
  fc.property(
    fc.nat(3),
    fc.array(mutation, { minLength: 1, maxLength: 40, size: 'max' }),
    (project, mutations) => {
      const files = { ...projects[project] };
      const names = Object.keys(files).filter((name) =>
        /^(ccpe|audit|local_ccra_reviews)\//.test(name),
      );
      for (const { file, at, cut, text, times } of mutations) {
        const name = names[file % names.length];
        const old = files[name].toString();
        files[name] =
          old.slice(0, at % (old.length + 1)) +
          text.repeat(times) +
          old.slice((at % (old.length + 1)) + cut);
      }
      const started = Date.now();
      const report = lint({ files });
      trees++;
      assert(Date.now() - started < SLOW_MS, 'slow');
      for (const { message, line, column, endColumn, file } of report.findings) {
        assert(
          !/ccpelint failed|cannot be read \(|undefined|\[object/.test(message),
          `${file}: ${message}`,
        );
        assert(
          line >= 1 && column >= 1 && endColumn >= column && file in files,
          `${file}:${line}:${column}: ${message}`,
        );
      }
    },
  ),
  limit,
);

let layouts = 0;
fc.assert(
  fc.property(markdownDocument, (text) => {
    layouts++;
    assert.deepEqual(byShortcuts(text), byRemark(text));
  }),
  limit,
);
console.log(`Nothing failed in ${trees} mutated projects and ${layouts} layouts.`);
