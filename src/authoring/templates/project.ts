import { stringify } from 'yaml';
import {
  AUTHORITIES,
  BLOCKED_MISSING_ARTIFACT,
  BLOCKED_WAITING,
  CCPE_FILES,
  REGISTRY_SCHEMA,
} from '../../model/vocabulary.js';

export const yamlText = (data: unknown): string => stringify(data, { lineWidth: 0 });

export function registryText(projectId: string, ccpeRoot: string, runRoot: string): string {
  const settings = yamlText({
    schema: REGISTRY_SCHEMA,
    project_id: projectId,
    project_root: '.',
    ccpe_system_root: ccpeRoot,
    invocation_protocol_path: `${ccpeRoot}/${CCPE_FILES.protocol}`,
    default_run_root: runRoot,
    strict_invocation_required: true,
    no_simulation_requirement: true,
    defaults: {
      invocation_mode: 'prompt_path_reference',
      carrier_type: 'codex_thread_participant',
      role_integrity_requirement: 'must_load_canonical_artifact_before_task',
      missing_canonical_behavior: BLOCKED_MISSING_ARTIFACT,
      ...AUTHORITIES,
      packet_only_is_execution: false,
      prompt_to_send_only_is_execution: false,
      forbidden_role_changes: [
        'giving the participant another role, tone or method than its artifact does',
        'changing the structure of its output',
      ],
    },
  });
  return `${settings}# Add participants with: ccpelint register <artifact>\nparticipants:\n`;
}

export const policyText = (ccpeRoot: string, registry: string): string => `# Invocation policy

Start at \`${ccpeRoot}/${CCPE_FILES.entrypoint}\`.

1. Invoke a participant by its id in \`${registry}\`, never by a display name.
2. Prepare each run with \`ccpelint new\`, and check it with \`ccpelint preflight\`.
3. Send its prompt to a real participant. The main session never answers in a participant's place.
4. Save the reply unchanged with \`ccpelint record\`.
5. If the participant cannot be invoked, run \`ccpelint record <run> --blocked\`, \
which marks it ${BLOCKED_WAITING}, and stop.
6. Use a result only after \`ccpelint gate\` accepts it.
7. When an input changes, redo the run with \`ccpelint new --supersedes\`.
8. Only the project's owner runs \`ccpelint approve\`.
`;
