import { quote } from '../../common/text.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { NEXT_TURN } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementsOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { MAX_QUOTED_SENTENCE } from '../shared/limits.js';

const RECEIPTS = [
  ['canonical_artifact_received', 'its artifact'],
  ['source_material_received', 'the source material'],
] as const;

/**
 * A participant that was sent a paste may well say in a sentence that it cannot open the file. Such
 * words count only if they are in the output and nothing confirms the receipt.
 */
function isHarmless(denial: Statement, { mode }: Run, confirmations: Statement[]): boolean {
  const readsFiles = mode === 'prompt_path_reference' || mode === 'local_skill_execution';
  if (readsFiles || denial.basis === 'label') return false;
  return denial.basis === 'implication' || denial.origin !== 'output' || confirmations.length > 0;
}

/** Tells whether the same file confirms the receipt in a later turn. */
function isConfirmedLater(denial: Statement, { output }: Run, confirmations: Statement[]): boolean {
  const { file, line } = denial.place;
  const later = confirmations.filter(({ place }) => place.file === file && place.line > line);
  // Notes are a diary, so their last entry counts even within one turn.
  if (denial.origin === 'notes') return later.length > 0;
  const replyLines = file === output?.file ? output.reply.lines : [];
  const nextTurn = replyLines.find(({ text, number }) => text === NEXT_TURN && number > line);
  return later.some(
    ({ place, turn }) =>
      turn !== denial.turn || (nextTurn !== undefined && place.line > nextTurn.number),
  );
}

function isMended(denial: Statement, run: Run, receipts: readonly Statement[]): boolean {
  const confirmations = receipts.filter(({ value }) => value === 'true');
  return isHarmless(denial, run, confirmations) || isConfirmedLater(denial, run, confirmations);
}

export const artifactNotLoaded: RunRule = {
  id: 'artifact-not-loaded',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'The reply or a record says that the participant did not receive or could not open its ' +
    'artifact or the source material, and no later turn mends that.',
  basis: [consumerSetup('13'), packetProtocol('4.3')],
  why:
    'Without its artifact it is not that participant, ' +
    'and without the material it judged something else.',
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
      const words =
        denial.basis === 'mention' ? `: ${quote(denial.text, MAX_QUOTED_SENTENCE)}` : '';
      return { place: denial.place, message: `The participant did not get ${what}${words}.` };
    }),
  checklist: { fails: ['artifact-readable'] },
};
