// This file builds the valid project to which the rules' examples make small changes.
import { type Invocation, preparedFields, promptText } from '../authoring/templates/invocation.js';
import { policyText, registryText, yamlText } from '../authoring/templates/project.js';
import {
  type FieldValues,
  outputHead,
  packetText,
  skillRecordText,
} from '../authoring/templates/records.js';
import {
  ARTIFACT_COPY,
  type Example,
  type FieldChanges,
  type SampleRun,
} from '../model/example.js';
import {
  CCPE_FILES,
  CCRA_WORKFLOW_ID,
  type CarrierType,
  DEFAULT_RUN_ROOT,
  FILE_NAMES,
  type Mode,
  REPORT_SECTIONS,
} from '../model/vocabulary.js';
import { sampleId } from './sample-id.js';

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

const START_OF_FILLED_LINE = /^(?=.)/gm;

const SKILL_PARTS: FieldValues = {
  task_input: 'Split the outline.',
  files_read: '- drafts/outline.md',
  files_written: 'None.',
  procedure_steps_completed: '1. Cut at each heading.',
  validation_checks: 'Each line is in one part.',
  skipped_or_failed_steps: 'None.',
};

const NATIVE_ARTIFACT = `---
kind: agent
---

agent docs-worker:
  role: worker
  description: "Keeps the manual true"
`;

function sampleArtifact(id: string): string {
  if (id === 'docs-worker') return NATIVE_ARTIFACT;
  return `# The ${id}

Read everything before you form a view.
Start from the weakest claim.
Quote what you object to.
Close with the one change that the ${id} wants most.
`;
}

export const sampleFolder = ({
  kind = 'thread',
  id = KINDS[kind][0],
  name = 'r1',
}: SampleRun = {}): string => `${DEFAULT_RUN_ROOT}/${id}/${name}`;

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
    workflow: CCRA_WORKFLOW_ID,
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

/** Returns, by name, the files of a run that ends in a returned output. */
function returnedRunFiles(sample: SampleRun, invocation: Invocation): Record<string, string> {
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
    'The second section names a cause and gives only symptoms. ' +
      `As ${unique.replaceAll('-', ' ')} sees it, cut the ending.`;
  const sessionId = sample.kind === 'pasted' ? sampleId(unique) : undefined;
  const packet = { ...returned, path_readability_evidence: evidence };
  const output = { ...returned, external_session_id: sessionId };

  const files: Record<string, string> = {
    [FILE_NAMES.packet]: packetText(changed(packet, sample.fields, sample.packet)),
    [FILE_NAMES.output]: `${outputHead(changed(output, sample.fields, sample.output))}${reply}\n`,
  };
  if (sample.kind === 'pasted') files[FILE_NAMES.prompt] = promptText(invocation, prepared);
  if (sample.kind === 'ccra') {
    const sections = REPORT_SECTIONS.map((section) => `## ${section}\n\nfix_now\n`);
    files[FILE_NAMES.report] = sections.join('\n');
  }
  return files;
}

function skillRunFiles(sample: SampleRun, invocation: Invocation): Record<string, string> {
  const values = changed({ ...preparedFields(invocation), ...SKILL_PARTS }, sample.fields);
  return { [FILE_NAMES.skill]: skillRecordText(values) };
}

/** Returns the files of one sound run, with a sample's changes. A removed file is null. */
export function sampleRun(sample: SampleRun = {}): Record<string, string | null> {
  const invocation = invocationOf(sample);
  const filesOf = sample.kind === 'skill' ? skillRunFiles : returnedRunFiles;
  const files = { ...filesOf(sample, invocation), ...sample.files };
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${invocation.folder}/${name}`, text]),
  );
}

function sampleRegistry(): string {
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
  const indented = entries.join('').replace(START_OF_FILLED_LINE, '  ');
  return registryText('sample', CCPE_ROOT, DEFAULT_RUN_ROOT) + indented;
}

/** Returns every file of the sample project, with an example's runs and changes. */
export function sampleProject(example: Omit<Example, 'title'> = {}): Record<string, string> {
  const registry = sampleRegistry();
  const files: Record<string, string | null> = {
    [SAMPLE_REGISTRY]: example.registry ? registry.replace(...example.registry) : registry,
    'ccpe/invocation-policy.md': policyText(CCPE_ROOT, SAMPLE_REGISTRY),
    'drafts/outline.md': '# Outline\n',
  };
  for (const name of Object.values(CCPE_FILES)) files[`${CCPE_ROOT}/${name}`] = '# Stand-in\n';
  for (const [id, [, , path]] of Object.entries(PARTICIPANTS)) files[path] = sampleArtifact(id);
  for (const sample of [example, ...(example.others ?? [])])
    Object.assign(files, sampleRun(sample));
  Object.assign(files, example.project);

  const present: Record<string, string> = {};
  for (const [path, text] of Object.entries(files)) {
    if (text !== null) present[path] = text === ARTIFACT_COPY ? sampleArtifact('critic') : text;
  }
  return present;
}
