#!/usr/bin/env node
// Writes a synthetic consumer project for benchmarks: make-tree.mjs DIR RUNS [SEED]
// Every 20th run is packet-only; all the others are formal. The same seed gives the same bytes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const [root, runCount, seed = '1'] = process.argv.slice(2);
if (!root || !(Number(runCount) > 0)) {
  console.error('usage: make-tree.mjs DIR RUNS [SEED]');
  process.exit(2);
}

let state = Number(seed) * 2654435761 + 1;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const pick = (items) => items[between(0, items.length - 1)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const hex = (length) => times(length, () => between(0, 15).toString(16)).join('');
const threadId = () => `019e${hex(4)}-${hex(4)}-7${hex(3)}-a${hex(3)}-${hex(12)}`;

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const ENGLISH_WORDS = `the a of to in is that for with this outline argument evidence reader claim
  section weak strong premise example boundary routing selector regression case review draft
  conclusion assumes omits repeats supports contradicts because although therefore second third
  opening structure source quote risk owner decision`;
const english = ENGLISH_WORDS.split(/\s+/);
const chinese =
  '论点 证据 结构 读者 前提 边界 结论 需要 缺少 支持 反例 段落 开头 风险 判断 建议 修改 材料 因为 但是 的 了 在'.split(
    ' ',
  );

function sentence(language) {
  const words = times(between(8, 22), () => {
    const word = pick(language === 'zh' ? chinese : english);
    const roll = random();
    if (roll < 0.03) return `**${word}**`;
    return roll < 0.05 ? `\`${word}_${between(1, 99)}\`` : word;
  });
  return language === 'zh' ? `${words.join('')}。` : `${words.join(' ')}.`;
}

function block(language) {
  const roll = random();
  if (roll < 0.12) return `### ${sentence(language).slice(0, 24).replace(/[*`]/g, '')}`;
  if (roll < 0.4) return times(between(3, 6), () => `- ${sentence(language)}`).join('\n');
  if (roll < 0.46)
    return ['```text', ...times(between(2, 6), () => sentence(language)), '```'].join('\n');
  if (roll < 0.51) {
    return [
      '| case | note |',
      '|---|---|',
      ...times(between(2, 5), (i) => `| C${i} | ${sentence(language)} |`),
    ].join('\n');
  }
  return times(between(2, 5), () => sentence(language)).join(' ');
}

const prose = (language, blocks) => times(blocks, () => block(language)).join('\n\n');

const lines = (entries, write) => entries.map(([key, value]) => write(key, value)).join('\n');
const plain = (entries) => lines(entries, (key, value) => `- ${key}: ${value}`);
const fieldStyles = [
  plain,
  plain,
  plain,
  plain,
  (entries) => lines(entries, (key, value) => `- ${key}: ${value === '' ? '' : `\`${value}\``}`),
  (entries) => lines(entries, (key, value) => `* **${key}**：${value}`),
  (entries) => `\`\`\`yaml\n${lines(entries, (key, value) => `${key}: ${value}`)}\n\`\`\``,
  (entries) =>
    `| Field | Value |\n|---|---|\n${lines(entries, (key, value) => `| ${key} | ${value} |`)}`,
];

/** Writes fields in one style, with up to two extra ones so that no two runs share a layout. */
function fieldBlock(style, fields) {
  const entries = Object.entries(fields);
  times(between(0, 2), () =>
    entries.splice(between(0, entries.length), 0, [`note_${hex(4)}`, pick(english)]),
  );
  return style(entries);
}
const record = (title, sections) =>
  `# ${title}\n\n${Object.entries(sections)
    .map(([name, body], i) => `## ${i + 1}. ${name}\n\n${body}\n`)
    .join('\n')}`;

const system = 'vendor/ccpe-system';
const participants = times(12, (index) => {
  const id = `reviewer-${index + 1}`;
  const language = index % 3 === 0 ? 'zh' : 'en';
  return {
    id,
    language,
    name: `Reviewer ${index + 1}`,
    path: `${system}/agents/lite/${id}.prompt.md`,
    prompt: `# Reviewer ${index + 1}\n\n${prose(language, 12)}\n`,
    pasted: index % 4 === 3,
  };
});
const modeOf = (participant) =>
  participant.pasted ? 'full_prompt_paste' : 'prompt_path_reference';
const carrierOf = (participant) =>
  participant.pasted ? 'external_manual_participant' : 'codex_thread_participant';

write(`${system}/Interface.md`, '# Interface\n');
write(`${system}/runtimes/hybrid/ccpe-agent-consumer-setup.md`, '# Consumer setup\n');
write(`${system}/runtimes/hybrid/agent-invocation-packet.protocol.md`, '# Protocol\n');
write('ccpe/invocation-policy.md', `# Invocation policy\n\nStart at ${system}/Interface.md.\n`);
write('drafts/outline.md', '# Outline\n');
write('drafts/brief.md', '# Brief\n');
for (const participant of participants) write(participant.path, participant.prompt);
write(
  'ccpe/agent-registry.yaml',
  `schema: ccpe.agent.consumer.registry.v1
project_id: bench
project_root: .
ccpe_system_root: ${system}
invocation_protocol_path: ${system}/runtimes/hybrid/agent-invocation-packet.protocol.md
default_run_root: ccpe/invocations
strict_invocation_required: true
no_simulation_requirement: true
defaults:
  role_integrity_requirement: must_load_canonical_artifact_before_task
  missing_canonical_behavior: blocked_missing_canonical_artifact
  task_prompt_authority: task_context_only
  output_structure_authority: canonical_artifact
  packet_only_is_execution: false
  prompt_to_send_only_is_execution: false
participants:
${participants
  .map(
    (participant) => `  ${participant.id}:
    display_name: ${participant.name}
    canonical_artifact_path: ${participant.path}
    canonical_artifact_type: ccpe_lite
    canonical_artifact_version: current
    default_invocation_mode: ${modeOf(participant)}
    default_carrier_type: ${carrierOf(participant)}
    forbidden_role_changes:
      - swapping the role for a generic reviewer
`,
  )
  .join('')}`,
);

for (let index = 1; index <= Number(runCount); index++) {
  const participant = pick(participants);
  const { language } = participant;
  const runId = `run-${String(index).padStart(6, '0')}`;
  const folder = `ccpe/invocations/${participant.id}/${runId}`;
  const packetOnly = index % 20 === 0;
  const identity = {
    project_id: 'bench',
    workflow: 'outline-review',
    stage: `pass-${between(1, 4)}`,
    run_id: runId,
    participant_id: participant.id,
    participant_type: 'ccpe_lite',
    canonical_artifact_version: 'current',
    invocation_mode: modeOf(participant),
  };
  const carrier = {
    carrier_type: carrierOf(participant),
    thread_id: packetOnly ? '' : threadId(),
    execution_status: packetOnly ? 'prepared' : 'returned',
    simulation_only: false,
  };
  const languages = {
    source_primary_language: language,
    output_language_policy: 'mirror_source_primary_language',
  };
  const task = sentence(language);
  const style = pick(fieldStyles);
  const fields = (values) => fieldBlock(style, values);

  write(
    `${folder}/agent-invocation-packet.md`,
    record(`Agent Invocation Packet: ${participant.id}`, {
      'Invocation Identity': fields({
        ...identity,
        target_participant_name: participant.name,
        canonical_artifact_path: participant.path,
        packet_type: 'participant_startup_packet',
      }),
      'Carrier Metadata': fields({
        ...carrier,
        persistent_required: false,
        strict_invocation_required: true,
        returned_output_path: `${folder}/returned-output.md`,
        prompt_to_send_path: packetOnly ? '' : `${folder}/prompt-to-send.md`,
      }),
      'Canonical Artifact Handling': fields({
        should_paste_full_prompt_or_spec: participant.pasted ? 'yes' : 'no',
        role_integrity_requirement: 'must_load_canonical_artifact_before_task',
        task_prompt_authority: 'task_context_only',
        output_structure_authority: 'canonical_artifact',
        forbidden_role_changes: 'swapping the role for a generic reviewer',
        no_simulation_requirement: true,
        path_readability_evidence:
          'the thread opened the file and quoted its title ' + `(${between(40, 300)} lines)`,
      }),
      'Current Task': task,
      'Input Files': '- drafts/outline.md',
      'Context Files': '- drafts/brief.md',
      'Embedded Inputs': random() < 0.3 ? prose(language, between(2, 8)) : 'None.',
      'Output Contract':
        'A review in the canonical structure.\n\n' +
        fields({ ...languages, human_confirmation_artifact: false }),
      'Continuity Policy': sentence(language),
      'Session Logging': `${folder}/run-metadata.json`,
      'Forbidden Actions': times(3, () => `- ${sentence(language)}`).join('\n'),
      'Return Path': `${folder}/returned-output.md`,
      'Runtime Acceptance Rule': 'Accept only a saved return from the real carrier.',
    }),
  );
  if (packetOnly) continue;

  write(
    `${folder}/prompt-to-send.md`,
    record(`Prompt To Send: ${participant.id}`, {
      'Canonical Agent Prompt Or Spec': participant.pasted
        ? participant.prompt
        : `Read ${participant.path} first.`,
      'Runtime Wrapper': 'Keep your canonical role. What follows is task context only.',
      'Current Task': task,
      'Return Instructions': `Write to ${folder}/returned-output.md.`,
    }),
  );
  write(
    `${folder}/returned-output.md`,
    record(`Returned Output: ${participant.id}`, {
      'Return Metadata': fields({
        ...identity,
        canonical_artifact_path_or_pasted_spec: participant.path,
        ...carrier,
        ...languages,
      }),
      'Inputs Actually Received': '- drafts/outline.md\n- drafts/brief.md',
      'Files Or Source Material Actually Read':
        `- ${participant.path}\n` + '- drafts/outline.md\n- drafts/brief.md',
      'Participant Output': prose(language, random() < 0.1 ? between(60, 120) : between(12, 40)),
      'Confidence And Limits': sentence(language),
      'Follow-Up / Resume Instructions': sentence(language),
    }),
  );
  write(`${folder}/run-metadata.json`, `${JSON.stringify({ ...identity, ...carrier }, null, 2)}\n`);
}
