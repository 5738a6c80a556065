import {
  ARTIFACT_COPY,
  type Example,
  type FieldChanges,
  type SampleRun,
} from '../model/example.js';
import type { RuleInfo } from '../model/rule-info.js';
import type { Rule } from '../rules/rule.js';

const KIND_NAMES = {
  thread: 'path-reference run',
  pasted: 'pasted run',
  skill: 'local skill run',
  synthesis: 'synthesis of critic/r1',
  ccra: 'Local CCRA review',
  native: 'native agent run',
};

const MAX_SHOWN_LENGTH = 110;

function asCode(text: string): string {
  const line = text.trim().replaceAll('\n', '\\n');
  const shown = line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH)}…` : line;
  return `\`${shown}\``;
}

const fieldChanges = (where: string, changes: FieldChanges = {}): string[] =>
  Object.entries(changes).map(([field, value]) =>
    value === null ? `${where}: no \`${field}\`` : `${where}: ${asCode(`${field}: ${value}`)}`,
  );

function describeContent(text: string | null): string {
  if (text === null) return 'removed';
  return text === ARTIFACT_COPY ? "the critic's artifact" : asCode(text);
}

const fileChanges = (files: Record<string, string | null> = {}): string[] =>
  Object.entries(files).map(([path, text]) => `\`${path}\`: ${describeContent(text)}`);

function registryChange([text, replacement]: [string, string]): string {
  const change = replacement ? `becomes ${asCode(replacement)}` : 'removed';
  return `registry: ${asCode(text)} ${change}`;
}

const nameOf = ({ kind = 'thread', id, name }: SampleRun): string =>
  `${KIND_NAMES[kind]}${id ? ` of ${id}` : ''}${name ? ` named ${name}` : ''}`;

const runChanges = ({ fields, packet, output, reply, files }: SampleRun): string[] => [
  ...fieldChanges('every record', fields),
  ...fieldChanges('packet', packet),
  ...fieldChanges('output', output),
  ...(reply === undefined ? [] : [`reply: ${asCode(reply)}`]),
  ...fileChanges(files),
];

/** Puts an example into words: its title, and what it changes in a sound project. */
function describeExample(example: Example): RuleInfo['examples'][number] {
  const { title, passes, others = [], registry, project, before, recorded } = example;
  const changes = [
    `start from a sound ${nameOf(example)}`,
    ...(before ? runChanges(before).map((change) => `as committed, ${change}`) : []),
    ...(recorded ? runChanges(recorded).map((change) => `as recorded, ${change}`) : []),
    ...runChanges(example),
    ...others.map((other) => [`beside it, a ${nameOf(other)}`, ...runChanges(other)].join('; ')),
    ...(registry ? [registryChange(registry)] : []),
    ...fileChanges(project),
  ];
  return { title, fires: !passes, changes };
}

export const describeRule = ({
  id,
  level,
  summary,
  basis,
  why,
  remedy,
  examples,
}: Rule): RuleInfo => ({
  id,
  level,
  summary,
  basis,
  why,
  remedy,
  examples: examples.map(describeExample),
});
