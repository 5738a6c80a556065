import { basename, dirname } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { sketchOf } from '../evidence/copies/phrases.js';
import { promptUseOf } from '../evidence/other-files/artifact-use.js';
import { hasShapeOf } from '../evidence/other-files/ccra-document.js';
import { isWithdrawnRolePlay } from '../evidence/other-files/other-files.js';
import { lineAlteredFrom } from '../evidence/other-files/raw-copies.js';
import { echoedBy, repeatsAllOf } from '../evidence/output/echo.js';
import type { ReadOutput } from '../evidence/output/output.js';
import { lineEditedBy } from '../evidence/records/recorded-edits.js';
import { type ReadEvidence, gatherEvidence } from '../evidence/run/gather.js';
import { otherInputReadIn } from '../evidence/run/input-versions.js';
import { dropQuotedInputs } from '../evidence/run/quoted-inputs.js';
import { dayIn, timeIn } from '../evidence/values/times.js';
import type { SketchedReply } from '../model/copies.js';
import type { Project } from '../model/project.js';
import type { Evidence, NamedFile, Run } from '../model/run.js';
import { isCcra, isOperatorWork, isSynthesis } from '../queries/run-kinds.js';
import { statementOf } from '../queries/statements.js';
import { artifactBindingOf } from './artifact-binding.js';
import type { Discovery, RunFolder } from './discovery.js';
import type { LoadedProject } from './load-project.js';
import { type Lookup, NamedFiles } from './named-files.js';
import { readOtherFiles } from './other-files.js';
import { readRun } from './read-run.js';
import { addPaperwork } from './receipts/paperwork.js';
import { hasChanged } from './receipts/versions.js';
import { resultFileOf, resultPointedAt } from './result-files.js';
import { lookUpPaths } from './run-paths.js';
import type { SentTexts } from './sent-texts.js';
import type { FileSource } from './source.js';

/** This is a run with the passages of its records and the replies that it set aside. */
export interface LoadedRun extends Omit<Run, keyof ReadEvidence>, ReadEvidence {
  setAside: ReadOutput[];
  /** Its checks depend on these paths, besides its own folder and the project's files. */
  lookups: Lookup[];
}

function participantOf(
  evidence: Evidence,
  { registry }: Project,
): Pick<Run, 'registered' | 'participantType'> {
  const registered = registry?.participants.get(evidence.participantId ?? '');
  const participantType =
    registered?.settings.get('canonical_artifact_type')?.value ??
    statementOf(evidence, 'participant_type')?.value;
  return { registered, participantType };
}

const timeInNameOf = ({ runId, path }: Evidence): string | undefined =>
  timeIn(runId ?? '') ?? timeIn(basename(path)) ?? timeIn(basename(dirname(path)));

/** Sketches the participant's reply, and any reply that the run withdrew as role-play. */
function sketchedReplies(run: LoadedRun): SketchedReply[] {
  const outputs = run.setAside.filter((each) => isWithdrawnRolePlay(each, run.records));
  const isSkill = run.skill !== undefined || run.participantType === 'ccpe_skill';
  if (run.output && !run.output.reply.nonReply && !isSkill && !isOperatorWork(run))
    outputs.unshift(run.output);
  return outputs.flatMap((output) => {
    const sketch = sketchOf(output.reply.lines.map(({ text }) => text));
    return sketch ? { sketch, place: output.reply.place, isWithdrawn: output !== run.output } : [];
  });
}

/** Returns the first place where the reply differs from a raw copy that the run keeps. */
function alterationOf({ output, rawTexts, notes, mode }: ReadEvidence): Run['alteration'] {
  if (!output || isOperatorWork({ mode })) return undefined;
  for (const [rawFile, text] of rawTexts) {
    const record = notes.find(({ file }) => file === rawFile);
    const line = lineAlteredFrom(output, text) ?? (record && lineEditedBy(record, output.body));
    if (line) return { rawFile, place: placeAt(output.file, line.number, 1, line.text.length) };
  }
  return undefined;
}

/**
 * Corrects whether the output counts as a reply, where that depends on other files. A pointer to a
 * result in the run's folder counts, and an echo of what the participant was sent does not.
 */
function settleNonReply(source: FileSource, run: LoadedRun, sentTexts: SentTexts): void {
  if (!run.output) return;
  const { reply, body } = run.output;
  if (reply.nonReply?.kind === 'pointer') run.pointedFile = resultPointedAt(source, run, body);
  if (run.pointedFile) reply.nonReply = undefined;
  if (reply.nonReply || isOperatorWork(run)) return;
  const echoed = echoedBy(body, sentTexts.textsOf(run));
  if (!echoed) return;
  // A proofreader's text may have been put in place of the input since.
  const wasReplaced = ({ path }: NamedFile): boolean =>
    basename(path) === echoed.name && hasChanged(source, run, path) === true;
  if (repeatsAllOf(body, echoed) && run.inputs.some(wasReplaced)) return;
  reply.nonReply = { kind: 'echo', text: echoed.name, place: reply.place };
}

/** Reads a run and looks up what it names, so that the rules need no files. */
export function loadRun(
  source: FileSource,
  loaded: LoadedProject,
  discovery: Discovery,
  folder: RunFolder,
): LoadedRun {
  const { project, glossary, sentTexts, checkOwnSchemas } = loaded;
  const read = readRun(source, folder, glossary);
  const setAside = readOtherFiles(source, folder, read, glossary);
  const lookups: Lookup[] = [];
  const namedFiles = (takesEveryRunBelow: boolean): NamedFiles =>
    new NamedFiles(source, loaded, discovery, folder, lookups, takesEveryRunBelow);
  const evidence = gatherEvidence(read, {
    glossary,
    nativeNameOf: (id) => project.artifacts.get(id)?.name?.value ?? id,
    resultFileOf: (pool) => resultFileOf(source, read, pool, namedFiles(false)),
  });
  const paths = lookUpPaths(source, evidence, namedFiles(isSynthesis(evidence)));
  const binding = artifactBindingOf(evidence, paths.inputs, loaded);
  // With no registry, each run names an artifact for itself.
  if (binding.artifact && !project.registry) {
    const { state, path } = binding.artifact;
    lookups.push({ state, path, written: basename(path) });
  }

  const { registered, participantType } = participantOf(evidence, project);
  const run: LoadedRun = Object.assign(evidence, paths, binding, {
    registered,
    participantType,
    replies: [],
    repliesWithReport: false,
    breaches: [],
    decisions: [],
    versions: [],
    writtenFiles: [],
    setAside,
    lookups,
    timeInName: timeInNameOf(evidence),
    dayInName: dayIn(basename(folder.path)),
    otherInputRead: isSynthesis(evidence) ? undefined : otherInputReadIn(evidence),
    alteration: alterationOf(evidence),
    ownSchemaErrors: checkOwnSchemas ? evidence.records.flatMap(checkOwnSchemas) : [],
  });

  // These steps need the run's artifact, its inputs or the step before them.
  run.promptUse = run.prompt && promptUseOf(run.prompt, run, glossary);
  dropQuotedInputs(run, sentTexts.textsOf(run));
  settleNonReply(source, run, sentTexts);
  run.replies = sketchedReplies(run);
  if (run.output && !run.report && isCcra(run))
    run.repliesWithReport = hasShapeOf('report', run.output.text);
  addPaperwork(run, source, folder, project.root, namedFiles(false));
  return run;
}
