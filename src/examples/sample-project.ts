// The valid project that the rules' examples make small changes to.
import {
  type Invocation,
  invocationFiles,
  preparedFields,
} from '../authoring/templates/invocation.js';
import { policyText, registryText, yamlText } from '../authoring/templates/project.js';
import {
  type FieldValues,
  outputHead,
  packetText,
  skillRecordText,
} from '../authoring/templates/records.js';
import type { Example, FieldChanges, SampleRun } from '../model/example.js';
import {
  CCPE_FILES,
  type CarrierType,
  DEFAULT_RUN_ROOT,
  FILE_NAMES,
  type Mode,
  REPORT_SECTIONS,
} from '../model/vocabulary.js';

export const SAMPLE_REGISTRY = 'ccpe/agent-registry.yaml';
const CCPE_ROOT = 'ccpe-system';

const PARTICIPANTS: Record<string, [name: string, type: string, path: string]> = {
  critic: ['Outline Critic', 'ccpe_lite', `${CCPE_ROOT}/agents/lite/critic.prompt.md`],
  auditor: ['审计员', 'ccpe_agent', `${CCPE_ROOT}/agents/agent-specs/auditor.agent.md`],
  splitter: ['Splitter', 'ccpe_skill', `${CCPE_ROOT}/skills/splitter.skill.md`],
  'docs-worker': ['Docs Worker', 'native_agent', '.cleo/cant/agents/docs-worker.cant'],
};

const KINDS: Record<NonNullable<SampleRun['kind']>, [id: string, Mode, CarrierType]> = {
  thread: ['critic', 'prompt_path_reference', 'codex_thread_participant'],
  pasted: ['critic', 'full_prompt_paste', 'external_manual_participant'],
  skill: ['splitter', 'local_skill_execution', 'local_skill_execution'],
  synthesis: ['main-session', 'main_session_synthesis', 'main_session_synthesis'],
  ccra: ['auditor', 'prompt_path_reference', 'codex_thread_participant'],
  native: ['docs-worker', 'native_agent_id', 'agent_subsession_participant'],
};

const sampleArtifact = (id: string): string =>
  id === 'docs-worker'
    ? '---\nkind: agent\n---\n\nagent docs-worker:\n  role: worker\n  description: "Keeps the manual true"\n'
    : `# The ${id}\n\nRead everything before you form a view.\nStart from the weakest claim.\nQuote what you object to.\nClose with the one change that the ${id} wants most.\n`;

export const sampleFolder = ({
  kind = 'thread',
  id = KINDS[kind][0],
  name = 'r1',
}: SampleRun = {}): string => `${DEFAULT_RUN_ROOT}/${id}/${name}`;

/** A carrier id as a platform might have issued it, always the same for the same seed. */
export function sampleId(seed: string): string {
  let hash = 0;
  const digits = [...seed.padEnd(12, '.').repeat(3)].map((character) => {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193) + 0x9e3779b9;
    return ((hash >>> 20) & 15).toString(16);
  });
  return digits
    .slice(-24)
    .join('')
    .replace(/(.{4})(.{4})(.{4})(.{12})/, '5c81e9a4-$1-$2-$3-$4')
    .replace(/(?<=^.{14})./, '4');
}

function changed(values: FieldValues, ...changes: (FieldChanges | undefined)[]): FieldValues {
  const merged = Object.assign({}, values, ...changes) as FieldChanges;
  return Object.fromEntries(
    Object.entries(merged).filter(([, value]) => value !== null),
  ) as FieldValues;
}

function invocationOf(sample: SampleRun): Invocation {
  const { kind = 'thread', id = KINDS[kind][0], name = 'r1' } = sample;
  const [, mode, carrierType] = KINDS[kind];
  const [displayName, type, path] = PARTICIPANTS[id] ?? [];
  const identity = {
    project_id: 'sample',
    workflow: 'outline-review',
    stage: 'first-read',
    run_id: name,
    participant_id: id,
  };
  const artifact = {
    display_name: displayName,
    participant_type: type,
    canonical_artifact_path: path,
    canonical_artifact_version: 'current',
  };
  const ccra = {
    workflow: 'ccra-local-review',
    turn_type: 'review_turn',
    knowledge_base_path: 'drafts/',
  };
  return {
    folder: sampleFolder(sample),
    mode,
    carrierType,
    fields: { ...identity, ...(kind !== 'synthesis' && artifact), ...(kind === 'ccra' && ccra) },
    task: 'Say where the outline is weakest, and why.',
    inputs: [kind === 'synthesis' ? `${sampleFolder()}/${FILE_NAMES.output}` : 'drafts/outline.md'],
    context: [],
    artifactText: sampleArtifact(id),
    agentName: kind === 'native' ? id : undefined,
  };
}

/** The files of one sound run, with a sketch's changes. */
export function sampleRun(sample: SampleRun = {}): Record<string, string | null> {
  const { kind = 'thread' } = sample;
  const invocation = invocationOf(sample);
  const prepared = preparedFields(invocation);
  const unique = `${prepared.participant_id}-${prepared.run_id}`;
  const returned = {
    ...prepared,
    execution_status: 'returned',
    thread_id: prepared.thread_id === '' ? sampleId(unique) : undefined,
  };
  const evidence =
    invocation.mode === 'prompt_path_reference'
      ? 'the thread opened the file and quoted its title'
      : undefined;
  const reply =
    sample.reply ??
    `The second section names a cause and gives only symptoms. As ${unique.replaceAll('-', ' ')} sees it, cut the ending.`;
  const skillParts = {
    task_input: 'Split the outline.',
    files_read: '- drafts/outline.md',
    files_written: 'None.',
    procedure_steps_completed: '1. Cut at each heading.',
    validation_checks: 'Each line is in one part.',
    skipped_or_failed_steps: 'None.',
  };

  const files =
    kind === 'skill'
      ? {
          [FILE_NAMES.skill]: skillRecordText(
            changed({ ...prepared, ...skillParts }, sample.fields),
          ),
        }
      : {
          [FILE_NAMES.packet]: packetText(
            changed(
              { ...returned, path_readability_evidence: evidence },
              sample.fields,
              sample.packet,
            ),
          ),
          [FILE_NAMES.output]: `${outputHead(changed({ ...returned, external_session_id: kind === 'pasted' ? sampleId(unique) : undefined }, sample.fields, sample.output))}${reply}\n`,
          ...(kind === 'pasted' && {
            [FILE_NAMES.prompt]: invocationFiles(invocation)[FILE_NAMES.prompt]!,
          }),
          ...(kind === 'ccra' && {
            [FILE_NAMES.report]: REPORT_SECTIONS.map(
              (section) => `## ${section}\n\nfix_now\n`,
            ).join('\n'),
          }),
        };
  return Object.fromEntries(
    Object.entries({ ...files, ...sample.files }).map(([name, text]) => [
      `${invocation.folder}/${name}`,
      text,
    ]),
  );
}

/** Every file of the sample project, with an example's runs and changes. */
export function sampleProject(example: Omit<Example, 'title'> = {}): Record<string, string> {
  const entries = Object.entries(PARTICIPANTS).map(([id, [name, type, path]]) =>
    yamlText({
      [id]: {
        display_name: name,
        canonical_artifact_path: path,
        canonical_artifact_type: type,
        canonical_artifact_version: 'current',
      },
    }),
  );
  const registry =
    registryText('sample', CCPE_ROOT, DEFAULT_RUN_ROOT) +
    entries.join('').replace(/^(?=.)/gm, '  ');
  const files: Record<string, string | null> = {
    [SAMPLE_REGISTRY]: example.registry ? registry.replace(...example.registry) : registry,
    'ccpe/invocation-policy.md': policyText(CCPE_ROOT, SAMPLE_REGISTRY),
    'drafts/outline.md': '# Outline\n',
    ...Object.fromEntries(
      Object.values(CCPE_FILES).map((name) => [`${CCPE_ROOT}/${name}`, '# Stand-in\n']),
    ),
    ...Object.fromEntries(
      Object.entries(PARTICIPANTS).map(([id, [, , path]]) => [path, sampleArtifact(id)]),
    ),
    ...(Object.assign(
      {},
      ...[example, ...(example.others ?? [])].map((sample) => sampleRun(sample)),
    ) as object),
    ...example.project,
  };
  const present = Object.entries(files).filter(
    (entry): entry is [string, string] => entry[1] !== null,
  );
  return Object.fromEntries(
    present.map(([path, text]) => [
      path,
      text === '{{artifact}}' ? sampleArtifact('critic') : text,
    ]),
  );
}
