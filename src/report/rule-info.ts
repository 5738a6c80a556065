import type { Example, FieldChanges, SampleRun } from '../model/example.js';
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

function shown(text: string): string {
  const line = text.trim().replaceAll('\n', '\\n');
  return `\`${line.length > 110 ? `${line.slice(0, 110)}…` : line}\``;
}

const fieldChanges = (where: string, changes: FieldChanges = {}): string[] =>
  Object.entries(changes).map(([field, value]) =>
    value === null ? `${where}: no \`${field}\`` : `${where}: ${shown(`${field}: ${value}`)}`,
  );

const fileChanges = (files: Record<string, string | null> = {}): string[] =>
  Object.entries(files).map(
    ([path, text]) =>
      `\`${path}\`: ${text === null ? 'removed' : text === '{{artifact}}' ? "the critic's artifact" : shown(text)}`,
  );

const nameOf = ({ kind = 'thread', id, name }: SampleRun): string =>
  `${KIND_NAMES[kind]}${id ? ` of ${id}` : ''}${name ? ` named ${name}` : ''}`;

const runChanges = ({ fields, packet, output, reply, files }: SampleRun): string[] => [
  ...fieldChanges('every record', fields),
  ...fieldChanges('packet', packet),
  ...fieldChanges('output', output),
  ...(reply === undefined ? [] : [`reply: ${shown(reply)}`]),
  ...fileChanges(files),
];

/** An example in words: its title, and what it changes in a sound project. */
function describeExample(example: Example): { title: string; fires: boolean; changes: string[] } {
  const { title, passes, others = [], registry, project, before } = example;
  const changes = [
    `start from a sound ${nameOf(example)}`,
    ...(before ? runChanges(before).map((change) => `as committed, ${change}`) : []),
    ...runChanges(example),
    ...others.map((other) => [`beside it, a ${nameOf(other)}`, ...runChanges(other)].join('; ')),
    ...(registry
      ? [
          `registry: ${shown(registry[0])} ${registry[1] ? `becomes ${shown(registry[1])}` : 'removed'}`,
        ]
      : []),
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
