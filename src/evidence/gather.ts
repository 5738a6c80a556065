// Puts a run's files together: pools their statements, looks further for what is still missing, and settles the run.
import { CANNOT_RESUME, MUST_RESUME } from '../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, type Field } from '../model/fields.js';
import { basename, dirname } from '../model/paths.js';
import { type RunRecord, statementIn, statementsIn } from '../model/record.js';
import {
  type Evidence,
  type RunFiles,
  isOperatorWork,
  isPasteMode,
  statementOf,
  statementWith,
  statementsOf,
} from '../model/run.js';
import type { CarrierType, Mode } from '../model/vocabulary.js';
import { settleCarriers } from './carriers.js';
import type { Glossary } from './glossary.js';
import { Mentions } from './mentions.js';
import { nearestTo } from './nearest.js';
import type { ReadOutput } from './output.js';
import { type ReadRecord, state } from './passages.js';
import { Pool } from './pool.js';
import { standingOf } from './standing.js';
import { set } from './values/field-values.js';

/** A run's files, with the passages that their records were read from. */
export interface ReadFiles extends RunFiles {
  packet?: ReadRecord;
  output?: ReadOutput;
  skill?: ReadRecord;
  notes: ReadRecord[];
  /** The prompt and the other small text files, which can only count against the run. */
  others: ReadRecord[];
  /** The text of each file that may hold a raw copy of the reply. */
  rawTexts: Map<string, string>;
}

export interface ReadEvidence extends Omit<Evidence, keyof ReadFiles | 'records'>, ReadFiles {
  records: ReadRecord[];
}

/** What gathering needs to know of the project and the disk. */
export interface Surroundings {
  glossary: Glossary;
  /** The name under which a platform knows a participant's native agent. */
  nativeNameOf: (participantId: string) => string;
  /** The file that holds a synthesis which has no output. */
  resultFileOf: (pool: Pool) => string | undefined;
}

const SYNTHESIS = 'main_session_synthesis';
const EXTERNAL = 'external_manual_participant';
const valueOf = (pool: Pool, field: Field): string | undefined => statementOf(pool, field)?.value;

function settleModeAndCarrierType(pool: Pool, mentions: Mentions, skill: ReadRecord | undefined): void {
  for (const field of ['invocation_mode', 'carrier_type'] as const) {
    if (!skill || statementIn(skill, field)?.basis === 'label') continue;
    const implied = { ...set('local_skill_execution'), basis: 'implication' as const };
    pool.add(state(skill, field, implied, { text: implied.value, place: skill.start }));
  }
  const synthesis =
    statementWith(pool, 'packet_type', 'synthesis_record') ?? statementWith(pool, 'participant_type', SYNTHESIS);
  const stated = statementOf(pool, 'carrier_type');
  if (stated && isOperatorWork({ mode: stated.value })) pool.imply('invocation_mode', stated.value, stated);
  pool.imply('invocation_mode', SYNTHESIS, synthesis);
  if (!pool.has('invocation_mode'))
    pool.add(
      mentions.mode(
        stated?.value,
        CARRIER_ID_FIELDS.some((field) => pool.has(field)),
      ),
    );

  const mode = statementOf(pool, 'invocation_mode');
  if (mode && isOperatorWork({ mode: mode.value })) pool.imply('carrier_type', mode.value, mode);
  if (isPasteMode(mode?.value)) {
    const source = statementsOf(pool, 'source').find(({ basis }) => basis === 'label');
    const outside = mode?.value === 'manual_handoff' ? mode : (statementOf(pool, 'external_session_id') ?? source);
    pool.imply('carrier_type', EXTERNAL, outside);
  }
  if (!pool.has('carrier_type')) pool.add(mentions.carrierType(mode?.value));
  if (isPasteMode(mode?.value)) pool.imply('carrier_type', EXTERNAL, statementOf(pool, 'source'));
  pool.imply('invocation_mode', 'manual_handoff', statementWith(pool, 'carrier_type', EXTERNAL));
}

function settleParticipant(pool: Pool, mentions: Mentions, path: string): void {
  if (!pool.has('canonical_artifact_path'))
    pool.add(mentions.artifact(valueOf(pool, 'participant_id') ?? basename(dirname(path))));
  if (pool.has('participant_id')) return;
  const artifact = statementOf(pool, 'canonical_artifact_path');
  const [owner, otherOwner] = artifact ? mentions.ownersOf(artifact.paths?.[0]?.otherwise[0] ?? artifact.value) : [];
  // The folder's name fills no gap, but it tells which of the participants that the records name is meant.
  pool.add(mentions.participant([basename(dirname(path)), ...(owner ? [owner] : [])]));
  if (owner && !otherOwner) pool.imply('participant_id', owner, artifact);
}

/** A synthesis names the participants that it draws on, so only a label can name its own. */
function dropGuessesAboutSynthesis(pool: Pool): void {
  for (const field of ['participant_id', 'canonical_artifact_path', ...CARRIER_ID_FIELDS] as const) {
    pool.statements.set(
      field,
      statementsOf(pool, field).filter(({ basis }) => basis === 'label'),
    );
  }
}

function settleReturn(pool: Pool, mentions: Mentions, files: ReadFiles, isSynthesis: boolean): void {
  const witnesses = [files.output, files.skill, ...files.notes, isSynthesis ? files.packet : undefined].filter(
    (record) => record !== undefined,
  );
  if (!witnesses.some((record) => statementIn(record, 'simulation_only'))) pool.add(mentions.notSimulated(witnesses));

  if (statementWith(pool, 'execution_status', 'returned') || files.skill) return;
  const hasStopped = !files.output && [files.packet, ...files.notes].some((record) => record?.stop);
  if (!hasStopped) pool.add(mentions.returned() ?? (files.output && mentions.vouchedReturn(witnesses)));
}

export function gatherEvidence(files: ReadFiles, { glossary, nativeNameOf, resultFileOf }: Surroundings): ReadEvidence {
  const records = [files.packet, files.skill, files.output, ...files.notes].filter((record) => record !== undefined);
  const pool = new Pool([...records, ...files.others]);
  const mentions = new Mentions(records, glossary);

  settleModeAndCarrierType(pool, mentions, files.skill);
  const mode = pool.agreed('invocation_mode') as Mode | undefined;
  const carrierType = pool.agreed('carrier_type') as CarrierType | undefined;
  if (mode === SYNTHESIS) dropGuessesAboutSynthesis(pool);
  else settleParticipant(pool, mentions, files.path);
  const participantId = pool.agreed('participant_id');
  settleReturn(pool, mentions, files, mode === SYNTHESIS);

  const logsFailure = files.others.some(
    (log) => statementsIn(log, 'thread_id').length + statementsIn(log, 'script_failure').length > 0,
  );
  const mentionsRetry = logsFailure && mentions.tellsOfRetry();
  const needsCarrier = files.output !== undefined && !isOperatorWork({ mode });
  const { carriers, failedCarrier } = settleCarriers(
    pool,
    { isSubagent: carrierType === 'agent_subsession_participant', mentionsRetry },
    () => (needsCarrier ? mentions.carrierId() : undefined),
  );
  if (carrierType === EXTERNAL && !pool.has('source') && carriers.length === 0) pool.add(mentions.outsideSource());
  if (mode === 'native_agent_id' && participantId) pool.add(mentions.nativeAgent(nativeNameOf(participantId)));
  if (!pool.has('participant_type') && !glossary.isRegistered(participantId ?? ''))
    pool.add(mentions.participantType());

  if (!pool.has('persistent_required')) pool.add(mentions.flag('persistent_required', 'true', MUST_RESUME));
  if (statementWith(pool, 'persistent_required', 'true') && !pool.has('persistent_available'))
    pool.add(mentions.flag('persistent_available', 'false', CANNOT_RESUME));

  const { statements, turns } = pool;
  const resultFile = mode === SYNTHESIS && !files.output ? resultFileOf(pool) : undefined;
  const standing = standingOf({ ...files, statements, resultFile });
  return Object.assign(files, {
    records,
    statements,
    nearest: (field: Field, among: RunRecord[] = records) =>
      nearestTo(
        field,
        records.filter((record) => among.includes(record)),
      ),
    carriers,
    failedCarrier,
    mentionsRetry,
    hasResult: (files.output ?? files.skill ?? resultFile) !== undefined,
    resultFile,
    standing,
    stop: standing === 'blocked' ? records.find((record) => record.stop)?.stop : undefined,
    participantId,
    runId: pool.agreed('run_id'),
    mode,
    carrierType,
    turns,
  });
}
