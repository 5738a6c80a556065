import { basename, relative } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Artifact } from '../../model/project.js';
import { isCantFile } from '../../queries/file-names.js';
import { isCleoName } from '../../queries/words.js';
import { type ProjectRule, related } from '../rule.js';

function checkDefinition(artifact: Artifact, root: string): FindingDraft | undefined {
  const { path, text, name, kind, shadowedBy } = artifact;
  if (text === undefined || !isCantFile(path)) return undefined;
  const file = basename(path);
  if (kind && kind.value !== 'agent')
    return { place: kind.place, message: `${file} is of kind ${quote(kind.value)}, not agent.` };
  if (!name) return { place: placeAt(path), message: `${file} has no "agent <name>:" line.` };
  if (!isCleoName(name.value) || `${name.value}.cant` !== file) {
    return {
      place: name.place,
      message:
        `${file} declares the agent ${quote(name.value)}; ` +
        "CLEO wants a kebab-case name equal to the file's.",
    };
  }
  if (!shadowedBy) return undefined;
  return {
    place: placeAt(shadowedBy),
    message:
      `CLEO finds ${relative(root, shadowedBy)} first, ` +
      `and it differs from the registered ${file}.`,
    related: [related(name.place, 'the registered definition')],
  };
}

export const nativeAgentDefinition: ProjectRule = {
  id: 'native-agent-definition',
  scope: 'project',
  level: 'error',
  needs: ['registry', 'ccpe-root'],
  summary:
    'A bound .cant file declares no agent, is of another kind, is not named after its agent, ' +
    'or is shadowed by a project-tier file.',
  basis: ["CLEO's @cleocode/agents README, Naming Contract and Tier Precedence"],
  why:
    'CLEO will not install such a file, or will find another first, ' +
    'and then runs something else under the requested name.',
  remedy: 'Repair the definition and install it again in CLEO, then invoke the agent in a new run.',
  examples: [
    {
      title: 'A workflow bound as an agent',
      kind: 'native',
      project: {
        '.cleo/cant/agents/docs-worker.cant':
          '---\nkind: workflow\n---\n\nagent docs-worker:\n  role: worker\n',
      },
    },
  ],
  isUncheckedFor: (run, { artifacts }) =>
    run.mode === 'native_agent_id' &&
    artifacts.get(run.participantId ?? '')?.state === 'unreachable',
  check: ({ root, artifacts }) =>
    [...artifacts.values()].flatMap((artifact) => checkDefinition(artifact, root) ?? []),
  doctor: { item: 'artifacts' },
};
