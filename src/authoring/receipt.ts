// This file makes a run's receipt from its files.
import { basename, child, dirname, isWithin } from '../common/paths.js';
import { splitLines } from '../common/text.js';
import { digestsBeside } from '../evidence/values/digests.js';
import type { TranscriptRecord } from '../model/corroboration.js';
import type { InputVersion } from '../model/freshness.js';
import {
  type Material,
  RECEIPT_TYPE_STEM,
  RECEIPT_VERSION,
  type Receipt,
  STATEMENT_TYPE,
  type Subject,
} from '../model/receipt.js';
import type { Run } from '../model/run.js';
import { isPinnedByHash, recordedHashOf } from '../queries/artifact-version.js';
import { turnPromptOf } from '../queries/file-names.js';
import { statementOf } from '../queries/statements.js';
import type { ProjectReader } from '../session/project-reader.js';
import { Digests } from '../workspace/digests.js';
import { digestOfText } from '../workspace/hash.js';
import { readTextIfAny } from '../workspace/read-text.js';
import { ownResultsOf } from '../workspace/receipts/results.js';
import { digestOfSeal, sealOf } from '../workspace/receipts/seals.js';
import { nameInReceipt } from '../workspace/receipts/versions.js';
import type { FileSource } from '../workspace/source.js';
import { digestsOfInput } from './inputs.js';

const LISTED_PATH = /^- `(.+)` \(sha256: /;

/** This is what a receipt needs to know besides the run's files. */
export interface Occasion {
  /** The run had this receipt before. */
  earlier?: Receipt;
  /** A turn was recorded just now. Otherwise the result was there already. */
  isNewTurn: boolean;
  /** The new turn answers the prompt that was prepared for it. */
  isAnswer?: boolean;
  /** The first turn was there already. This counts only for a run's first receipt. */
  isLate: boolean;
  transcripts?: TranscriptRecord;
}

function materialOf(input: InputVersion): Material[] {
  const { name, sha256, reply, rewrittenTo, late } = input;
  if (sha256 === undefined) return [];
  return [{ name, digest: { sha256 }, annotations: { role: 'input', reply, rewrittenTo, late } }];
}

class ReceiptWriter {
  private readonly digests: Digests;

  constructor(
    private readonly reader: ProjectReader,
    private readonly source: FileSource,
    private readonly run: Run,
  ) {
    this.digests = new Digests(source);
  }

  ownSubjects(): Subject[] {
    return ownResultsOf(this.source, this.run).map((result) => ({
      name: basename(result.file),
      digest: { sha256: digestOfText(result.text) },
      annotations: { role: result.role, seal: sealOf(result) },
    }));
  }

  writtenSubjects(): Subject[] {
    const { path: folder, written, resultFile } = this.run;
    const names = new Map(written.map((file) => [file.path, file.written.text]));
    if (resultFile && dirname(resultFile) !== folder) names.set(resultFile, resultFile);
    const subjects: Subject[] = [];
    for (const [path, text] of names) {
      const isOwn = isWithin(path, folder) || path === this.run.skill?.file;
      const sha256 = isOwn ? undefined : this.digests.of(path);
      const name = nameInReceipt(this.reader.root, path, text);
      if (sha256) subjects.push({ name, digest: { sha256 }, annotations: { role: 'written' } });
    }
    return subjects;
  }

  /** Returns all that the run was given for its turns so far. */
  firstMaterials(): Material[] {
    const { prompt, otherNames, versions } = this.run;
    const prompts = [
      ...(prompt ? [basename(prompt.file)] : []),
      ...otherNames.filter(turnPromptOf),
    ];
    const inputs = versions.flatMap((input) => materialOf(this.asTaken(input)));
    return prompts.reduce(
      (materials, name) => this.withPrompt(materials, name),
      [...this.artifact(), ...inputs],
    );
  }

  /** A later turn may be given more inputs, or a newer version of one. */
  withPrompt(materials: Material[], name: string): Material[] {
    const text = readTextIfAny(this.source, child(this.run.path, name)) ?? '';
    const added: Material[] = [
      { name, digest: { sha256: digestOfText(text) }, annotations: { role: 'prompt' } },
    ];
    for (const line of turnPromptOf(name) ? splitLines(text) : []) {
      const listed = LISTED_PATH.exec(line)?.[1];
      if (listed === undefined) continue;
      const { state, path } = this.reader.locate(listed);
      const input = { state, path, isResult: false, ...digestsBeside(listed, line) };
      added.push(...materialOf({ ...input, name: nameInReceipt(this.reader.root, path, listed) }));
    }
    return [...materials.filter((old) => !added.some((each) => each.name === old.name)), ...added];
  }

  private artifact(): Material[] {
    const { run } = this;
    const name = statementOf(run, 'canonical_artifact_path')?.value;
    const isPinned = isPinnedByHash(run);
    const sha256 = isPinned ? recordedHashOf(run) : run.artifact?.hashes()[0];
    if (name === undefined || sha256 === undefined) return [];
    return [
      {
        name,
        digest: { sha256 },
        annotations: { role: 'artifact', late: isPinned ? undefined : true },
      },
    ];
  }

  /** A digest from the launch is never replaced, or a receipt could make a stale run current. */
  private asTaken(input: InputVersion): InputVersion {
    const { state, path, sha256 } = input;
    if (state !== 'found') return input;
    if (sha256 === undefined)
      return {
        ...input,
        ...digestsOfInput(this.reader, this.digests, path, this.run.path),
        late: true,
      };
    const isRewritten =
      this.run.written.some((file) => isWithin(file.path, path) || isWithin(path, file.path)) &&
      this.digests.matches(path, sha256) === false;
    return isRewritten && !input.isResult
      ? { ...input, rewrittenTo: this.digests.of(path) }
      : input;
  }
}

function turnsBefore({ earlier, isNewTurn }: Occasion): Receipt['predicate']['earlierTurns'] {
  if (!earlier) return [];
  const { earlierTurns, recordedAt } = earlier.predicate;
  const seal = earlier.subject[0]?.annotations.seal;
  const reply = seal && digestOfSeal(seal);
  return isNewTurn && reply ? [...earlierTurns, { recordedAt, reply }] : earlierTurns;
}

/** `source` has the run's files as they will be. A run with no result gets no receipt. */
export function receiptOf(
  reader: ProjectReader,
  source: FileSource,
  run: Run,
  occasion: Occasion,
): Receipt | undefined {
  const { earlier, isNewTurn, isAnswer, isLate, transcripts } = occasion;
  const writer = new ReceiptWriter(reader, source, run);
  const written =
    earlier?.subject.filter(({ annotations }) => annotations.role === 'written') ??
    writer.writtenSubjects();
  const subject = [...writer.ownSubjects(), ...written];
  if (subject.length === 0) return undefined;

  let materials = earlier?.predicate.materials ?? writer.firstMaterials();
  if (isAnswer && run.unansweredPrompt)
    materials = writer.withPrompt(materials, run.unansweredPrompt);
  return {
    _type: STATEMENT_TYPE,
    subject,
    predicateType: `${RECEIPT_TYPE_STEM}${RECEIPT_VERSION}`,
    predicate: {
      runId: run.runId,
      participantId: run.participantId,
      workflow: statementOf(run, 'workflow')?.value,
      stage: statementOf(run, 'stage')?.value,
      carrier: { type: run.carrierType, ids: [...new Set(run.carriers.map(({ value }) => value))] },
      recordedAt: earlier && !isNewTurn ? earlier.predicate.recordedAt : new Date().toISOString(),
      late: earlier?.predicate.late ?? isLate,
      materials,
      earlierTurns: turnsBefore(occasion),
      transcripts: transcripts && { status: transcripts.status, checks: transcripts.checks },
    },
  };
}
