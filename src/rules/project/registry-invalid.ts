import { addTo } from '../../common/collections.js';
import { listOf } from '../../common/text.js';
import { describeSchemaError, pointerParts, valueAt } from '../../messages/schema-messages.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Registry } from '../../model/project.js';
import type { RunSummary } from '../../model/run-summary.js';
import { hasUsableRegistry } from '../../queries/projects.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { type SchemaError, validateRegistry } from '../../schemas/validators.js';
import type { Outcome } from '../outcome.js';
import type { Setup } from '../roles.js';
import { type ProjectRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

/** This key binds a participant to its artifact. Without it, none of its runs can be judged. */
const BINDING = 'canonical_artifact_path';

const isRunOf =
  (id: string | undefined) =>
  (run: RunSummary): boolean =>
    run.participantId === id && !isSynthesis(run);

function wrongValue(registry: Registry, error: SchemaError): FindingDraft {
  const pointer = error.instancePath;
  const parts = pointerParts(pointer);
  const [section, id, key] = parts;
  const name = key ?? id ?? section;
  // An entry that is wrong as a whole has no binding either.
  const breaksBinding =
    section === 'participants' && id !== undefined && (key === undefined || key === BINDING);
  return {
    place: registry.places.get(pointer) ?? registry.start,
    message: `${parts.join('.')} ${describeSchemaError(error, valueAt(registry.data, pointer))}`,
    about: name === undefined ? [] : [name],
    rejectsRun: breaksBinding ? isRunOf(id) : undefined,
  };
}

function missingKeys(registry: Registry, pointer: string, keys: string[]): FindingDraft {
  const [, id] = pointerParts(pointer);
  const owner = id === undefined ? 'The registry' : `The entry for ${id}`;
  return {
    place: registry.places.get(pointer) ?? registry.start,
    message: `${owner} gives no ${listOf(keys, 'or')}.`,
    about: keys,
    rejectsRun: keys.includes(BINDING) ? isRunOf(id) : undefined,
  };
}

function schemaFindings(registry: Registry): FindingDraft[] {
  if (validateRegistry(registry.data)) return [];
  const drafts: FindingDraft[] = [];
  const lacking = new Map<string, string[]>();
  for (const error of validateRegistry.errors ?? []) {
    const { instancePath, keyword, params } = error;
    if (keyword === 'required') addTo(lacking, instancePath, params.missingProperty as string);
    // An `if` error only repeats that its branch failed, and the branch has its own error.
    else if (keyword !== 'if') drafts.push(wrongValue(registry, error));
  }
  for (const [pointer, keys] of lacking) drafts.push(missingKeys(registry, pointer, keys));
  return drafts;
}

function duplicateEntries({ participants }: Registry): FindingDraft[] {
  const drafts: FindingDraft[] = [];
  for (const { id, place, duplicate } of participants.values()) {
    if (!duplicate) continue;
    drafts.push({
      place: duplicate,
      message: `${id} is bound twice, so it is not clear which artifact defines it.`,
      related: [related(place, 'first bound here')],
      about: [BINDING],
      rejectsRun: isRunOf(id),
    });
  }
  return drafts;
}

function unwritableRegistry({ project, place, canWriteRegistry }: Setup): Outcome {
  if (!project.registry || canWriteRegistry) return undefined;
  return { place, message: 'The registry cannot be written.', help: 'Check its permissions.' };
}

function missingRunRoot({ project, place, hasRunRoot, show }: Setup): Outcome {
  if (hasRunRoot || !hasUsableRegistry(project)) return undefined;
  const name = project.runRoot ? show(project.runRoot.path) : 'that the registry names';
  return {
    place,
    message: `The run root ${name} is not there.`,
    help: '`ccpelint init` creates it.',
  };
}

export const registryInvalid: ProjectRule = {
  id: 'registry-invalid',
  scope: 'project',
  level: 'error',
  needs: ['registry'],
  summary:
    'The registry cannot be read, breaks its schema or lists a participant twice. ' +
    'It rejects the runs that this leaves without a binding.',
  basis: [consumerSetup('6'), consumerSetup('16')],
  why: 'Every verdict rests on the binding from a participant id to one artifact.',
  remedy: `Repair the registry; schemas/registry.schema.json gives its shape. ${ASK_THE_OWNER}`,
  examples: [
    { title: 'No schema id', registry: ['schema: ccpe.agent.consumer.registry.v1\n', ''] },
    { title: 'A type outside the list', registry: ['ccpe_agent', 'ccpe_agnet'] },
    { title: 'Broken YAML', project: { 'ccpe/agent-registry.yaml': 'participants: [\n' } },
  ],
  check({ registry }) {
    if (!registry) return undefined;
    const { broken } = registry;
    if (broken)
      return {
        place: broken.place,
        message: `The registry ${broken.reason}.`,
        rejectsRun: () => true,
      };
    return [...schemaFindings(registry), ...duplicateEntries(registry)];
  },
  checklist: {
    decides: ['registry-schema', 'registry-root', 'registry-protocol', 'display-name'],
    fails: ['artifact-bound'],
  },
  preflight: { step: 'participant' },
  doctor: {
    item: 'registry',
    checks: { registry: unwritableRegistry, 'run-root': missingRunRoot },
  },
};
