// These are the schemas of the two files that ccpelint keeps in a run. Later releases may add keys.
import { APPROVAL_VERSION } from '../src/model/approval.js';
import {
  MATERIAL_ROLES,
  RECEIPT_TYPE_STEM,
  RECEIPT_VERSION,
  STATEMENT_TYPE,
  SUBJECT_ROLES,
} from '../src/model/receipt.js';
import {
  type Schema,
  about,
  corroboration,
  document,
  flag,
  listOf,
  object,
  text,
  texts,
  transcriptChecks,
} from './schema-parts.js';

const digest = { type: 'string', pattern: '^[0-9a-f]{64}$' };
const time = {
  type: 'string',
  pattern: String.raw`^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T\d\d:\d\d:\d\d\.\d{3}Z$`,
};
const transcripts = object({ status: corroboration, checks: transcriptChecks });
const identity = { participantId: text, workflow: text, stage: text };

const resource = (annotations: Schema): Schema =>
  object({ name: text, digest: object({ sha256: digest }), annotations });

const seal = object({ content: digest, kept: texts, judgments: texts, metadata: texts });
const subject = resource(object({ role: { enum: SUBJECT_ROLES } }, { seal }));
const material = resource(
  object(
    { role: { enum: MATERIAL_ROLES } },
    { reply: digest, rewrittenTo: digest, late: { const: true } },
  ),
);

export const RECEIPT_SCHEMA = document(
  'ccpelint receipt',
  object({
    _type: { const: STATEMENT_TYPE },
    subject: about("The run's results. The main one comes first.", {
      ...listOf(subject),
      minItems: 1,
    }),
    predicateType: { const: `${RECEIPT_TYPE_STEM}${RECEIPT_VERSION}` },
    predicate: object(
      {
        carrier: object({ ids: texts }, { type: text }),
        recordedAt: about('When the last turn was recorded.', time),
        late: about('The receipt was made from the files of a run that was finished.', flag),
        materials: listOf(material),
        earlierTurns: listOf(object({ recordedAt: time, reply: digest })),
      },
      { runId: text, ...identity, transcripts },
    ),
  }),
);

const decision = object(
  {
    decision: { enum: ['approved', 'refused'] },
    run: about("The run's folder, from the project.", text),
    receipt: about('The SHA-256 of the receipt, as JSON with sorted keys and no spaces.', digest),
    decidedAt: time,
  },
  {
    ...identity,
    written: about(
      'The files that the run wrote, as they were then.',
      listOf(object({ name: text }, { sha256: digest })),
    ),
    note: text,
    transcripts,
  },
);

export const APPROVAL_SCHEMA = document(
  'ccpelint approval',
  object({
    version: { const: APPROVAL_VERSION },
    decisions: listOf(
      object(
        { statement: decision },
        { signature: about('An SSH signature of the statement, as JSON in the same form.', text) },
      ),
    ),
  }),
);
