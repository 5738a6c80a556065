// A transcript may show what a reply leaves out. That goes in the packet, so that the run is also
// accepted where the transcripts are not.
import type { Corroboration } from '../model/corroboration.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import { isUuid } from '../queries/carrier-ids.js';
import { evidenceOfReading } from '../rules/shared/reading.js';
import { carrierIdFieldOf } from './packet-edits.js';

const READ_IN_TRANSCRIPT = "the carrier's transcript shows that it read the artifact";

/** Returns the fields that a run lacks and its carrier's transcript gives. */
export function witnessedFacts(
  run: Run,
  { carrierId: id, checks }: Corroboration,
): [Field, string][] {
  // A Claude Code subagent may give its parent's id.
  const mayLackId = run.carriers.every(({ origin, value }) => origin === 'output' && isUuid(value));
  const lacksReading = run.mode === 'prompt_path_reference' && !evidenceOfReading(run);
  if (!id) return [];

  const facts: [Field, string][] = [];
  if (mayLackId && !run.carriers.some(({ value }) => value === id))
    facts.push([carrierIdFieldOf(run, id), id]);
  if (lacksReading && checks.gotArtifact.result === 'passed')
    facts.push(['path_readability_evidence', READ_IN_TRANSCRIPT]);
  return facts;
}
