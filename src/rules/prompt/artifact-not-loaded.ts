import { quote } from '../../common/text.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { NEXT_TURN } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementsOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';

const RECEIPTS = [
  ['canonical_artifact_received', 'its artifact'],
  ['source_material_received', 'the source material'],
] as const;

function isMended(
  denial: Statement,
  { output, mode }: Run,
  receipts: readonly Statement[],
): boolean {
  const confirmations = receipts.filter(({ value }) => value === 'true');
  // A participant that was sent a paste may well say that it cannot open the file.
  if (
    mode !== 'prompt_path_reference' &&
    mode !== 'local_skill_execution' &&
    denial.basis !== 'label'
  ) {
    if (denial.basis === 'implication' || confirmations.length > 0 || denial.origin !== 'output')
      return true;
  }
  const { file, line } = denial.place;
  const nextTurn =
    file === output?.file
      ? output.reply.lines.find(({ text, number }) => text === NEXT_TURN && number > line)
      : undefined;
  // Notes are a diary, in which the last word stands.
  const isLater = ({ place, turn }: Statement): boolean =>
    place.file === file &&
    place.line > line &&
    (denial.origin === 'notes' ||
      turn !== denial.turn ||
      place.line > (nextTurn?.number ?? Infinity));
  return confirmations.some(isLater);
}

export const artifactNotLoaded: RunRule = {
  id: 'artifact-not-loaded',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'The reply or a record says that the participant did not receive or could not open its artifact or the source material, and no later turn mends that.',
  basis: [consumerSetup('13'), packetProtocol('4.3')],
  why: 'Without its artifact it is not that participant, and without the material it judged something else.',
  remedy: 'Invoke the participant again with what it lacked, or mark the run blocked.',
  examples: [
    { title: 'The artifact never arrived', output: { canonical_artifact_received: 'no' } },
    {
      title: 'The reply says so in words',
      reply: 'I could not open the role file, so this is a general review.\n\nThe ending is weak.',
    },
  ],
  applies: (run) => !isSynthesis(run) && run.output?.reply.nonReply === undefined,
  check: (run) =>
    RECEIPTS.flatMap(([field, what]) => {
      const receipts = statementsOf(run, field);
      const denial = receipts.find(
        (each) => each.value === 'false' && !isMended(each, run, receipts),
      );
      if (!denial) return [];
      const words = denial.basis === 'mention' ? `: ${quote(denial.text, 160)}` : '';
      return { place: denial.place, message: `The participant did not get ${what}${words}.` };
    }),
  checklist: { fails: ['artifact-readable'] },
};
