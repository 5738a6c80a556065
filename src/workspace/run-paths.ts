// These functions look up the paths that a run's records name.
import { dirname } from '../common/paths.js';
import { PATH_SEPARATOR } from '../common/patterns.js';
import { sourcesOfText } from '../evidence/other-files/derivation.js';
import { refersToReport } from '../evidence/records/turns.js';
import type { ReadEvidence } from '../evidence/run/gather.js';
import { sourcesNamedIn } from '../evidence/run/sources.js';
import { supersededIn } from '../evidence/run/superseded.js';
import type { Field } from '../model/fields.js';
import type { Evidence, NamedFile, Run } from '../model/run.js';
import type { WrittenPath } from '../model/statement.js';
import type { TurnType } from '../model/vocabulary.js';
import { isResultName } from '../queries/file-names.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { counts, statementOf, statementsIn, statementsOf } from '../queries/statements.js';
import type { NamedFiles } from './named-files.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

const PROSE_FILE = /\.(?:md|txt)$/i;

type RunPaths = Pick<
  Run,
  | 'inputs'
  | 'sourceWords'
  | 'supersedes'
  | 'context'
  | 'written'
  | 'knowledgeBase'
  | 'turnOutputs'
  | 'cited'
  | 'refersToReport'
  | 'returnsInto'
>;

function distinct(paths: WrittenPath[]): WrittenPath[] {
  const byText = new Map<string, WrittenPath>();
  for (const path of paths) if (!byText.has(path.text)) byText.set(path.text, path);
  return [...byText.values()];
}

/** Returns the paths under some fields. Each comes once, however many records repeat it. */
function pathsUnder(evidence: Evidence, ...fields: Field[]): WrittenPath[] {
  const statements = fields
    .flatMap((field) => statementsOf(evidence, field))
    .filter(({ againstOnly }) => !againstOnly);
  return distinct(statements.flatMap(({ paths }) => paths ?? []));
}

function writtenPathsOf(evidence: ReadEvidence): WrittenPath[] {
  if (evidence.skill) return pathsUnder(evidence, 'files_written');
  const results = evidence.output ? [evidence.output] : evidence.withdrawnSkills;
  const statements = results.flatMap((each) => statementsIn(each, 'files_written')).filter(counts);
  return distinct(statements.flatMap(({ paths }) => paths ?? []));
}

/** Tells whether a path names a result with its folder, as `r1/returned-output.md` does. */
function isResultInFolder({ text }: WrittenPath): boolean {
  const parts = text.split(PATH_SEPARATOR);
  return parts.length > 1 && isResultName(parts.at(-1) ?? '');
}

/**
 * Returns a run's listed inputs, and the results of other runs that it read or that `named` holds.
 * A result that the run lists only as context is left out.
 */
function inputsOf(evidence: Evidence, named: WrittenPath[], files: NamedFiles): NamedFile[] {
  const listed = pathsUnder(evidence, 'input_files');
  const read = pathsUnder(evidence, 'task_input', 'files_read').filter(isResultInFolder);
  const context = new Set(pathsUnder(evidence, 'context_files').map(({ text }) => text));
  const unlisted = distinct([...listed, ...read, ...named])
    .slice(listed.length)
    .filter(({ text }) => !context.has(text))
    .flatMap((path) => files.expand(path))
    .filter(({ path }) => dirname(path) !== evidence.path);
  return [...listed.flatMap((path) => files.expand(path)), ...unlisted];
}

/** Returns the results that some inputs name as their own sources. */
function resultsBehind(inputs: NamedFile[], source: FileSource, files: NamedFiles): NamedFile[] {
  return inputs
    .filter(({ state, isResult, path }) => state === 'found' && !isResult && PROSE_FILE.test(path))
    .flatMap(({ path, written }) => sourcesOfText(readTextIfAny(source, path) ?? '', written.place))
    .map((written) => files.find(written))
    .filter(({ state, isResult }) => state === 'found' && isResult);
}

/** A synthesis also takes the runs that it names in any way, and those behind its other inputs. */
function sourcesOf(
  source: FileSource,
  evidence: ReadEvidence,
  files: NamedFiles,
): Pick<Run, 'inputs' | 'sourceWords'> {
  if (!isSynthesis(evidence)) return { inputs: inputsOf(evidence, [], files), sourceWords: [] };
  const { words, results } = sourcesNamedIn(evidence);
  const inputs = inputsOf(evidence, results, files);
  return { inputs: [...inputs, ...resultsBehind(inputs, source, files)], sourceWords: words };
}

/** A later turn cites what the run's own turns produced, and that is no input of the run. */
function isOwnDocument({ report, plan, turns }: Evidence, path: string): boolean {
  const hasTurn = (type: TurnType): boolean => turns.some((turn) => turn.type === type);
  if (path === report?.start.file) return hasTurn('review_turn');
  return path === plan?.start.file && hasTurn('planning_turn');
}

function knowledgeBaseOf(evidence: Evidence, files: NamedFiles): NamedFile | undefined {
  const statement = statementOf(evidence, 'knowledge_base_path');
  if (!statement) return undefined;
  const [path] = statement.paths ?? [];
  return files.find(path ?? { ...statement, text: statement.value, otherwise: [], certain: false });
}

function returnsInto(evidence: Evidence, files: NamedFiles): Run['returnsInto'] {
  for (const written of pathsUnder(evidence, 'returned_output_path')) {
    const folder = files.otherRunAt(written);
    if (folder) return { folder, place: written.place };
  }
  return undefined;
}

export function lookUpPaths(
  source: FileSource,
  evidence: ReadEvidence,
  files: NamedFiles,
): RunPaths {
  const findAll = (paths: WrittenPath[]): NamedFile[] => paths.map((path) => files.find(path));
  const { inputs, sourceWords } = sourcesOf(source, evidence, files);
  const context = pathsUnder(evidence, 'context_files').flatMap((path) => files.expand(path));
  const sentPaths = [...inputs, ...context].map(({ path }) => path);
  const planningTurns = evidence.turns.filter(({ type }) => type === 'planning_turn');
  return {
    inputs: inputs.filter(({ path }) => !isOwnDocument(evidence, path)),
    sourceWords,
    supersedes: supersededIn(evidence).map(({ text, paths }) => ({
      text,
      paths: findAll(paths).map(({ path }) => path),
    })),
    context,
    written: findAll(writtenPathsOf(evidence)),
    knowledgeBase: knowledgeBaseOf(evidence, files),
    turnOutputs: evidence.turns.flatMap(({ outputs }) => findAll(outputs)),
    cited: planningTurns.flatMap(({ references }) => findAll(references)),
    refersToReport: refersToReport(evidence, sentPaths),
    returnsInto: returnsInto(evidence, files),
  };
}
