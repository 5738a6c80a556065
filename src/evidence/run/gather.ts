// This file puts a run's files together. It pools their statements, and then searches their
// sentences for the facts that are still missing.
import { basename, dirname } from '../../common/paths.js';
import type { Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Evidence, RunFiles } from '../../model/run.js';
import type { Nearest } from '../../model/statement.js';
import type { CarrierType, Mode } from '../../model/vocabulary.js';
import { isOperatorWork, isSynthesis } from '../../queries/run-kinds.js';
import type { ReadOutput } from '../output/output.js';
import type { Glossary } from '../text/glossary.js';
import type { ReadRecord } from '../text/passages.js';
import { settleCarriers } from './carriers.js';
import { declaredVerdictOf } from './declared-verdict.js';
import { Inquiry } from './mentions.js';
import { settleModeAndCarrierType } from './mode.js';
import { settleNativeVersion } from './native-version.js';
import { nearestTo } from './nearest.js';
import {
  dropDeclaredScriptFailures,
  dropFailuresOfOthers,
  retriesLoggedFailure,
  settleOutcome,
  settlePersistence,
} from './outcome.js';
import {
  dropGuessesAboutSynthesis,
  mentionedNativeAgent,
  mentionedParticipantType,
  settleParticipant,
} from './participant.js';
import type { Pool } from './pool.js';

/** These are a run's files, with the passages that their records were read from. */
export interface ReadFiles extends RunFiles {
  packet?: ReadRecord;
  output?: ReadOutput;
  skill?: ReadRecord;
  notes: ReadRecord[];
  /** The prompt and the other small text files can only count against the run. */
  others: ReadRecord[];
  withdrawnSkills: ReadRecord[];
  /** This holds the text of each file that may have a raw copy of the reply. */
  rawTexts: Map<string, string>;
}

export interface ReadEvidence extends Omit<Evidence, keyof ReadFiles | 'records'>, ReadFiles {
  records: ReadRecord[];
}

/** This is what gathering needs to know of the project and the disk. */
export interface Surroundings {
  glossary: Glossary;
  /** Returns the name under which a platform knows a participant's native agent. */
  nativeNameOf: (participantId: string) => string;
  /** Returns the file that holds the result of a synthesis which has no output. */
  resultFileOf: (pool: Pool) => string | undefined;
}

export function gatherEvidence(
  files: ReadFiles,
  { glossary, nativeNameOf, resultFileOf }: Surroundings,
): ReadEvidence {
  const records = [files.packet, files.skill, files.output, ...files.notes].filter(
    (record) => record !== undefined,
  );
  const inquiry = new Inquiry(records, files.others, glossary);
  const { pool } = inquiry;

  settleModeAndCarrierType(inquiry, files.skill);
  const mode = pool.agreed('invocation_mode') as Mode | undefined;
  const carrierType = pool.agreed('carrier_type') as CarrierType | undefined;

  if (isSynthesis({ mode })) dropGuessesAboutSynthesis(pool);
  else settleParticipant(inquiry, basename(dirname(files.path)));
  const participantId = pool.agreed('participant_id');
  if (!pool.has('participant_type') && !glossary.isRegistered(participantId ?? ''))
    pool.add(mentionedParticipantType(inquiry));

  dropFailuresOfOthers(inquiry, isSynthesis({ mode }));
  dropDeclaredScriptFailures(inquiry);
  settleOutcome(inquiry, isSynthesis({ mode }));
  settlePersistence(inquiry);
  const mentionsRetry = retriesLoggedFailure(inquiry);
  const needsId = files.output !== undefined && !isOperatorWork({ mode });
  const { carriers, failedCarrier } = settleCarriers(inquiry, {
    carrierType,
    needsId,
    mentionsRetry,
  });
  if (mode === 'native_agent_id' && participantId)
    pool.add(mentionedNativeAgent(inquiry, nativeNameOf(participantId)));
  if (mode === 'native_agent_id') settleNativeVersion(inquiry);

  const { statements, turns } = pool;
  const resultFile = isSynthesis({ mode }) && !files.output ? resultFileOf(pool) : undefined;
  const declaredVerdict = declaredVerdictOf({ ...files, statements, resultFile });
  const nearest = (field: Field, among: RunRecord[] = records): Nearest | undefined => {
    const searched = records.filter((record) => among.includes(record));
    return nearestTo(field, searched);
  };
  return Object.assign(files, {
    records,
    statements,
    nearest,
    carriers,
    failedCarrier,
    mentionsRetry,
    hasResult: (files.output ?? files.skill ?? resultFile) !== undefined,
    resultFile,
    declaredVerdict,
    stop: declaredVerdict === 'blocked' ? records.find((record) => record.stop)?.stop : undefined,
    participantId,
    runId: pool.agreed('run_id'),
    mode,
    carrierType,
    turns,
  });
}
