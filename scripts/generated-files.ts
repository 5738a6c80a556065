import { rules } from '../src/api/rules.js';
import { rulePage } from '../src/reporters/rule-pages.js';
import { SCHEMAS } from './schemas.js';

const INDEX_HEAD = `# Rules

A rule of level \`reject\` is an error that also keeps a run from being \`formal\` or a
\`synthesis\`. An \`error\` fails a lint and leaves the verdict alone. \`ccpelint explain <rule>\`
prints the same page as each link. These pages are generated from the rules' declarations, and
every example on them is a test.

| Rule | Level | Fires when |
|---|---|---|
`;

/** Returns the committed files that are made from the source, by path. */
export function generatedFiles(): Record<string, string> {
  const all = rules();
  return Object.fromEntries([
    ...Object.entries(SCHEMAS).map(([name, schema]) => [
      `schemas/${name}.schema.json`,
      `${JSON.stringify(schema, undefined, 2)}\n`,
    ]),
    ...all.map((rule) => [`docs/rules/${rule.id}.md`, rulePage(rule)]),
    [
      'docs/rules/README.md',
      INDEX_HEAD +
        all
          .map(({ id, level, summary }) => `| [${id}](${id}.md) | ${level} | ${summary} |\n`)
          .join(''),
    ],
  ]) as Record<string, string>;
}
