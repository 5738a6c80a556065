import type { Corroboration, CorroborationStatus } from '../model/corroboration.js';
import type { RunToCorroborate } from '../model/corroborator.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { isThreadCarrier } from '../queries/run-kinds.js';
import { type Testimony, conclude, unverified } from './checks.js';
import type { Library } from './library.js';
import { type RunWithOutput, Witness } from './witness.js';

const BEST_FIRST: CorroborationStatus[] = ['corroborated', 'unverified', 'contradicted'];

/** Reads the transcript that is filed under an id, if there is one. */
function testimonyOf(library: Library, subject: RunWithOutput, id: string): Testimony | undefined {
  const files = library.filesOf(id);
  const [first] = files;
  if (!first) return undefined;
  const witness = new Witness(subject, first.id);
  for (const file of files)
    library.read(file, (event, line) => witness.observe(event, { file: file.path, line }));
  return { witness, start: { file: first.path, line: 1 } };
}

function corroborateBy(library: Library, subject: RunWithOutput, id: string): Corroboration {
  // A subagent may honestly give its parent's session id. The carrier is then whichever subagent
  // produced the content.
  const isSubsession = subject.run.carrierType === 'agent_subsession_participant';
  const subagents = library
    .subagentsOf(id)
    .flatMap((subagent) => testimonyOf(library, subject, subagent) ?? []);
  const authors = subagents
    .filter(({ witness }) => witness.produced)
    .map((author) => conclude(subject, author, false));
  const [best] = BEST_FIRST.flatMap((status) => authors.filter((each) => each.status === status));
  if (best && (best.status !== 'contradicted' || isSubsession)) return best;

  const session = testimonyOf(library, subject, id);
  if (!session) return unverified("The session's own transcript is not here.");
  const { spawns, isSubagent } = session.witness;
  const isUnclear =
    spawns > subagents.length || subagents.some(({ witness }) => witness.doubts.all);
  return conclude(subject, session, isSubsession && !isSubagent && isUnclear);
}

/** Checks a run against its carrier's own transcript. */
export function corroborate(library: Library, subject: RunToCorroborate): Corroboration {
  const { run } = subject;
  if (!isThreadCarrier(run)) return unverified('Only a thread or sub-session keeps a transcript.');
  if (!run.output || run.output.reply.nonReply || run.declaredVerdict !== undefined)
    return unverified('The run has no result to check.');

  const statements = [...run.carriers, ...run.turns.flatMap(({ session }) => session ?? [])];
  const known = statements.find(
    ({ value }) => library.filesOf(value).length + library.subagentsOf(value).length > 0,
  );
  if (known) {
    const corroboration = corroborateBy(library, { ...subject, output: run.output }, known.value);
    return { ...corroboration, place: corroboration.place ?? known.place };
  }
  if (statements.every(({ value }) => isAgentPath(value)))
    return unverified('The run gives no id under which a transcript is filed.');
  return unverified(
    'No transcript with the carrier id is here. It may have expired, or be on another machine.',
  );
}
