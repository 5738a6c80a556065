import { basename, dirname } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { sketchOf } from '../evidence/copies/phrases.js';
import { promptUseOf } from '../evidence/other-files/artifact-use.js';
import { sourcesOfText } from '../evidence/other-files/derivation.js';
import { isWithdrawnRolePlay } from '../evidence/other-files/other-files.js';
import { lineAlteredFrom } from '../evidence/other-files/raw-copies.js';
import { echoedBy } from '../evidence/output/echo.js';
import type { ReadOutput } from '../evidence/output/output.js';
import { lineEditedBy } from '../evidence/records/recorded-edits.js';
import { refersToReport } from '../evidence/records/turns.js';
import { type ReadEvidence, gatherEvidence } from '../evidence/run/gather.js';
import { otherInputReadIn } from '../evidence/run/input-versions.js';
import { sourcesNamedIn } from '../evidence/run/sources.js';
import { dayIn, timeIn } from '../evidence/values/times.js';
import type { SketchedReply } from '../model/copies.js';
import type { Field } from '../model/fields.js';
import type { Evidence, Run } from '../model/run.js';
import type { WrittenPath } from '../model/statement.js';
import { isResultName } from '../queries/file-names.js';
import { isOperatorWork, isSynthesis } from '../queries/run-kinds.js';
import { statementOf, statementsOf } from '../queries/statements.js';
import { artifactBindingOf } from './artifact-binding.js';
import type { Discovery, RunFolder } from './discovery.js';
import type { LoadedProject } from './load-project.js';
import { NamedFiles } from './named-files.js';
import { readOtherFiles } from './other-files.js';
import { readRun } from './read-run.js';
import { readTextIfAny } from './read-text.js';
import { resultFileOf, resultPointedAt } from './result-files.js';
import type { FileSource } from './source.js';

/** A run, with the passages of its records and the replies that it set aside. */
export interface LoadedRun extends Omit<Run, keyof ReadEvidence>, ReadEvidence {
  setAside: ReadOutput[];
}

/** The paths under some fields, each once however many records repeat it. */
function pathsUnder(evidence: Evidence, ...fields: Field[]): WrittenPath[] {
  const statements = fields
    .flatMap((field) => statementsOf(evidence, field))
    .filter(({ againstOnly }) => !againstOnly);
  return distinct(statements.flatMap(({ paths }) => paths ?? []));
}

function distinct(paths: WrittenPath[]): WrittenPath[] {
  const byText = new Map<string, WrittenPath>();
  for (const path of paths) if (!byText.has(path.text)) byText.set(path.text, path);
  return [...byText.values()];
}

function returnsInto(evidence: Evidence, files: NamedFiles): Run['returnsInto'] {
  for (const written of pathsUnder(evidence, 'returned_output_path')) {
    const folder = files.otherRunAt(written);
    if (folder) return { folder, place: written.place };
  }
  return undefined;
}

/** A participant takes a run by its result. A synthesis takes whatever it has read, or names in any other way. */
function inputsOf(evidence: ReadEvidence, files: NamedFiles): Pick<Run, 'inputs' | 'sourceWords'> {
  const read = pathsUnder(evidence, 'task_input', 'files_read');
  const named = isSynthesis(evidence) ? sourcesNamedIn(evidence) : { words: [], results: [] };
  const listed = pathsUnder(evidence, 'input_files');
  const isTaken = ({ text }: WrittenPath): boolean =>
    /[/\\]/.test(text) && isResultName(text.split(/[/\\]/).at(-1) ?? '');
  const context = new Set(pathsUnder(evidence, 'context_files').map(({ text }) => text));
  const others = distinct([...listed, ...read.filter(isTaken), ...named.results]).slice(
    listed.length,
  );
  const more = others
    .filter(({ text }) => !context.has(text))
    .flatMap((path) => files.expand(path));
  return {
    inputs: [
      ...listed.flatMap((path) => files.expand(path)),
      ...more.filter(({ path }) => dirname(path) !== evidence.path),
    ],
    sourceWords: named.words,
  };
}

/** The results from which a synthesis's other inputs say that they were made. */
function resultsBehind(
  inputs: Run['inputs'],
  source: FileSource,
  files: NamedFiles,
): Run['inputs'] {
  return inputs
    .filter(
      ({ state, isResult, path }) => state === 'found' && !isResult && /\.(?:md|txt)$/i.test(path),
    )
    .flatMap(({ path, written }) => sourcesOfText(readTextIfAny(source, path) ?? '', written.place))
    .map((written) => files.find(written))
    .filter(({ state, isResult }) => state === 'found' && isResult);
}

function sketchedReplies(
  run: ReadEvidence,
  setAside: ReadOutput[],
  isSkill: boolean,
): SketchedReply[] {
  const outputs = setAside.filter((each) => isWithdrawnRolePlay(each, run.records));
  if (run.output && !run.output.reply.nonReply && !isSkill && !isOperatorWork(run))
    outputs.unshift(run.output);
  return outputs.flatMap((output) => {
    const sketch = sketchOf(output.reply.lines.map(({ text }) => text));
    return sketch ? { sketch, place: output.reply.place, isWithdrawn: output !== run.output } : [];
  });
}

function alterationOf({ output, rawTexts, notes, mode }: ReadEvidence): Run['alteration'] {
  if (!output || isOperatorWork({ mode })) return undefined;
  for (const [rawFile, text] of rawTexts) {
    const record = notes.find(({ file }) => file === rawFile);
    const line = lineAlteredFrom(output, text) ?? (record && lineEditedBy(record, output.body));
    if (line) return { rawFile, place: placeAt(output.file, line.number, 1, line.text.length) };
  }
  return undefined;
}

/** Reads a run and looks up what it names, so that the rules need no files. */
export function loadRun(
  source: FileSource,
  loaded: LoadedProject,
  discovery: Discovery,
  folder: RunFolder,
): LoadedRun {
  const { project, artifacts, glossary, sentTexts, checkOwnSchemas, corroborate } = loaded;
  const read = readRun(source, folder, glossary);
  const setAside = readOtherFiles(source, folder, read, glossary);
  const filesOf = (takesEveryRunBelow: boolean): NamedFiles =>
    new NamedFiles(source, loaded, discovery, folder, takesEveryRunBelow);
  const evidence = gatherEvidence(read, {
    glossary,
    nativeNameOf: (id) => project.artifacts.get(id)?.name?.value ?? id,
    resultFileOf: (pool) => resultFileOf(source, read, pool, filesOf(false)),
  });
  const files = filesOf(isSynthesis(evidence));
  const registered = project.registry?.participants.get(evidence.participantId ?? '');
  const participantType =
    registered?.settings.get('canonical_artifact_type')?.value ??
    statementOf(evidence, 'participant_type')?.value;
  const knowledgeBase = statementOf(evidence, 'knowledge_base_path');
  const planning = evidence.turns.filter(({ type }) => type === 'planning_turn');
  const { inputs, sourceWords } = inputsOf(evidence, files);
  if (isSynthesis(evidence)) inputs.push(...resultsBehind(inputs, source, files));
  const context = pathsUnder(evidence, 'context_files').flatMap((path) => files.expand(path));

  const run: LoadedRun = Object.assign(evidence, artifactBindingOf(evidence, inputs, loaded), {
    registered,
    participantType,
    inputs,
    sourceWords,
    context,
    written: evidence.skill
      ? pathsUnder(evidence, 'files_written').map((path) => files.find(path))
      : [],
    knowledgeBase:
      knowledgeBase &&
      files.find(
        knowledgeBase.paths?.[0] ?? {
          ...knowledgeBase,
          text: knowledgeBase.value,
          otherwise: [],
          certain: false,
        },
      ),
    turnOutputs: evidence.turns.flatMap(({ outputs }) => outputs.map((path) => files.find(path))),
    cited: planning.flatMap(({ references }) => references.map((path) => files.find(path))),
    refersToReport: refersToReport(
      evidence,
      [...inputs, ...context].map(({ path }) => path),
    ),
    replies: [],
    setAside,
    timeInName:
      timeIn(evidence.runId ?? '') ??
      timeIn(basename(folder.path)) ??
      timeIn(basename(dirname(folder.path))),
    dayInName: dayIn(basename(folder.path)),
    otherInputRead: isSynthesis(evidence) ? undefined : otherInputReadIn(evidence),
    alteration: alterationOf(evidence),
    returnsInto: returnsInto(evidence, files),
    ownSchemaErrors: checkOwnSchemas ? evidence.records.flatMap(checkOwnSchemas) : [],
  });
  run.promptUse = run.prompt && promptUseOf(run.prompt, run, glossary);

  if (run.output) {
    const { reply, body } = run.output;
    if (reply.nonReply?.kind === 'pointer' && resultPointedAt(source, run, body))
      reply.nonReply = undefined;
    const echoed =
      reply.nonReply || isOperatorWork(run) ? undefined : echoedBy(body, sentTexts.textsOf(run));
    if (echoed) reply.nonReply = { kind: 'echo', text: echoed.name, place: reply.place };
  }
  run.replies = sketchedReplies(
    run,
    setAside,
    run.skill !== undefined || participantType === 'ccpe_skill',
  );
  if (corroborate) {
    const identity =
      project.artifacts.get(run.participantId ?? '')?.identity ??
      [...run.artifactIdentities.values()][0];
    run.corroboration = corroborate({
      run,
      isArtifact: (path) => artifacts.names.identityOf(path) === identity,
    });
  }
  return run;
}
