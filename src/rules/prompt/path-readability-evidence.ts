import type { Shortfall } from '../../model/statement.js';
import { isOwn, statementWith, statementsIn } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { absence } from '../shared/absence.js';
import { packetProtocol } from '../shared/basis.js';
import { evidenceOfReading } from '../shared/reading.js';

const SHORTFALLS: Partial<Record<Shortfall, string>> = {
  denial: 'says that the read was not shown',
  assumption: 'only assumes the read',
  promise: 'only promises the evidence',
  path: 'only gives the path again',
};

export const pathReadabilityEvidence: RunRule = {
  id: 'path-readability-evidence',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    "Nothing shows that a path-reference run's participant could read its artifact: " +
    'the field is unset, a denial, an assumption, a promise or only the path again, ' +
    'and the reply does not say that it read it.',
  basis: [packetProtocol('4'), packetProtocol('12')],
  why: 'A participant that cannot open its artifact still answers, as a generic model.',
  remedy:
    'Ask the same carrier what it read, and add its answer, ' +
    'under a "Return metadata" label (`ccpelint record --append`). ' +
    'If it did not read its artifact, invoke the participant again or mark the run blocked.',
  examples: [
    { title: 'Still to be filled in', packet: { path_readability_evidence: '（待补）' } },
    { title: 'Only assumed', packet: { path_readability_evidence: 'assumed readable' } },
    {
      title: 'Evidence that starts like a placeholder',
      passes: true,
      packet: { path_readability_evidence: 'None of the reads failed; it quoted the title' },
    },
  ],
  applies: (run) => run.mode === 'prompt_path_reference' && run.packet !== undefined,
  check(run) {
    // A participant that says it could not read its artifact is reported as artifact-not-loaded.
    const isDenied =
      statementWith(run, 'canonical_artifact_received', 'false') && !run.output?.reply.nonReply;
    if (evidenceOfReading(run) || isDenied) return undefined;
    const offered = run.records
      .flatMap((record) => statementsIn(record, 'path_readability_evidence'))
      .find((statement) => statement.shortfall && isOwn(statement));
    const message = 'Nothing was found to show that the participant could read its artifact';
    if (offered?.shortfall)
      return {
        place: offered.place,
        message: `${message}: this ${SHORTFALLS[offered.shortfall]}.`,
        isAbsence: true,
      };
    return absence(run, {
      field: 'path_readability_evidence',
      message: `${message}.`,
      noun: 'evidence of that',
    });
  },
  checklist: { decides: ['read-evidence'] },
  baseline: { field: 'path_readability_evidence' },
};
