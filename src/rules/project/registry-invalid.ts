import { addTo } from '../../common/collections.js';
import { listOf } from '../../common/text.js';
import { describeSchemaError, pointerParts, valueAt } from '../../messages/schema-messages.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Registry } from '../../model/project.js';
import type { RunSummary } from '../../model/run-summary.js';
import { hasUsableRegistry } from '../../queries/projects.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { validateRegistry } from '../../schemas/validators.js';
import type { Setup } from '../roles.js';
import { type Outcome, type ProjectRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

const BINDING = 'canonical_artifact_path';
const runsOf =
  (id: string | undefined) =>
  (run: RunSummary): boolean =>
    run.participantId === id && !isSynthesis(run);

function schemaBreaches(registry: Registry): FindingDraft[] {
  if (validateRegistry(registry.data)) return [];
  const drafts: FindingDraft[] = [];
  const lacking = new Map<string, string[]>();
  for (const error of validateRegistry.errors ?? []) {
    const { instancePath, keyword, params } = error;
    if (keyword === 'required') addTo(lacking, instancePath, params.missingProperty as string);
    else if (keyword !== 'if') {
      const [first, id, key] = pointerParts(instancePath);
      drafts.push({
        place: registry.places.get(instancePath) ?? registry.start,
        message: `${pointerParts(instancePath).join('.')} ${describeSchemaError(error, valueAt(registry.data, instancePath))}`,
        about: [key ?? id ?? first!],
        rejectsRun:
          first === 'participants' && id !== undefined && (key ?? BINDING) === BINDING
            ? runsOf(id)
            : undefined,
      });
    }
  }
  for (const [pointer, keys] of lacking) {
    const [, id] = pointerParts(pointer);
    drafts.push({
      place: registry.places.get(pointer) ?? registry.start,
      message: `${id === undefined ? 'The registry' : `The entry for ${id}`} gives no ${listOf(keys, 'or')}.`,
      about: keys,
      rejectsRun: keys.includes(BINDING) ? runsOf(id) : undefined,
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
    'The registry cannot be read, breaks its schema or lists a participant twice. It rejects the runs that this leaves without a binding.',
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

    const repeated = [...registry.participants.values()].filter(({ duplicate }) => duplicate);
    return [
      ...schemaBreaches(registry),
      ...repeated.map(({ id, place, duplicate }) => ({
        place: duplicate!,
        message: `${id} is bound twice, so it is not clear which artifact defines it.`,
        related: [related(place, 'first bound here')],
        about: [BINDING],
        rejectsRun: runsOf(id),
      })),
    ];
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
