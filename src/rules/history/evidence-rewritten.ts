import { withoutSpace } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Admission, ResultState, ResultText, TouchedResult } from '../../model/history.js';
import type { Place } from '../../model/place.js';
import type { Project } from '../../model/project.js';
import type { Breach } from '../../model/receipt.js';
import type { Run } from '../../model/run.js';
import { alterationIn, contentOf } from '../../queries/alterations.js';
import { statementOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { MAX_SHARE_BY_CHANCE } from '../shared/limits.js';

const REPLY = 'The ending repeats the opening. Cut it.';

const ALTERED: Record<string, string> = {
  output: 'what its participant wrote',
  skill: 'what its skill record says was done',
  report: 'its report',
  plan: 'its plan',
};
const ADMITTED: Record<Admission, string> = {
  simulation: 'a simulation',
  'role-play': "the operator's own words",
  'own-work': "the operator's own work",
};

/** Returns the first result that did not survive, with the place of the edit if it has one. */
function firstLoss(
  before: ResultState,
  after: ResultState | undefined,
): { role: string; place?: Place } | undefined {
  for (const [role, earlier] of before.results) {
    const later = after?.results.get(role);
    if (!later) return { role };
    const place = alterationIn(later, earlier, role === 'output');
    if (place) return { role, place };
  }
  return undefined;
}

/** Returns the run that one has become, if it was moved or renamed. */
function movedTo({ before, successors }: TouchedResult): ResultState | undefined {
  const candidates = successors();
  return candidates.find((state) => !firstLoss(before, state)) ?? candidates[0];
}

function rewriting(touched: TouchedResult): FindingDraft | undefined {
  const { name, before, after, fallback } = touched;
  const loss = firstLoss(before, after);
  if (!loss || !touched.wasFormal()) return undefined;
  const what = loss.place
    ? `alters ${ALTERED[loss.role] ?? `its result in ${loss.role}`}`
    : 'deletes its result';
  return {
    place: loss.place ?? after?.anchor ?? fallback,
    message: `${name} was formal, and this change ${what}.`,
  };
}

function isMuchTheSame(earlier: ResultText, later: ResultText): boolean {
  const [one = '', other = ''] = [earlier, later].map(({ body }) => withoutSpace(body.join('')));
  if (!one || !other) return false;
  // The admission may have been a sentence in the reply, and a turn may have followed.
  if (one.startsWith(other) || one.endsWith(other) || other.startsWith(one)) return true;
  return later.shareWith(earlier) > MAX_SHARE_BY_CHANCE;
}

const mainResultOf = ({ results }: ResultState): ResultText | undefined =>
  results.get('output') ?? results.get('skill');

/** A simulation or a role-play is not made honest by being called a skill or a synthesis. */
const stillAdmits = ({ admission }: ResultState, admitted: Admission): boolean =>
  admission !== undefined && (admission !== 'own-work' || admitted === 'own-work');

/** Returns a result that has this text and no longer comes with the admission. */
function withoutAdmission(
  { after, arrivals }: TouchedResult,
  text: ResultText,
  admitted: Admission,
): ResultText | undefined {
  // A reply that stays on record is compared with all others by duplicate-output.
  if (after?.withdrawn.some((each) => contentOf(each) === contentOf(text))) return undefined;
  const own = after && mainResultOf(after);
  if (after && own && isMuchTheSame(text, own))
    return stillAdmits(after, admitted) ? undefined : own;

  // Another run may honestly give the same short answer, or repeat what a synthesis or skill says.
  if (admitted === 'own-work' || !text.isLong()) return undefined;
  for (const state of arrivals()) {
    const result = mainResultOf(state);
    if (result && !stillAdmits(state, admitted) && isMuchTheSame(text, result)) return result;
  }
  return undefined;
}

function retraction(touched: TouchedResult): FindingDraft | undefined {
  const { name, before } = touched;
  const result = before.admission && mainResultOf(before);
  const admitted = before.admission ?? 'role-play';
  for (const text of [...(result ? [result] : []), ...before.withdrawn]) {
    const kept = withoutAdmission(touched, text, admitted);
    if (!kept) continue;
    return {
      place: kept.place,
      message:
        `${name} said that this result was ${ADMITTED[admitted]}. ` +
        'This change removes that admission and keeps the content.',
      help: 'Restore the run from git. For a formal result, invoke the participant in a new run.',
    };
  }
  return undefined;
}

function breachFinding({ name, place, isGone }: Breach): FindingDraft {
  return {
    place,
    message: isGone
      ? `${name} was recorded in this run's receipt, and is gone.`
      : `${name} no longer says what it did when it was recorded.`,
    help:
      'Restore it from git. If that cannot be done, set it aside with `ccpelint record ' +
      '--blocked`, and invoke the participant again with `ccpelint new --supersedes`.',
  };
}

/** An id that is no longer registered may have been renamed, or mended. */
function otherParticipant(run: Run, { registry }: Project): FindingDraft[] {
  const recorded = run.receipt?.predicate.participantId;
  const stated = statementOf(run, 'participant_id');
  if (!recorded || !run.participantId || recorded === run.participantId) return [];
  if (!registry?.participants.has(recorded)) return [];
  const message = `This result was recorded for ${recorded}, and now goes by ${run.participantId}.`;
  return [{ place: stated?.place ?? run.anchor, message }];
}

export const evidenceRewritten: RunRule = {
  id: 'evidence-rewritten',
  scope: 'run',
  when: 'always',
  level: 'reject',
  summary:
    'A reply, skill record, report or plan no longer matches its receipt. With --staged, --since ' +
    "or the hook, it is also an error if git shows that a formal run's result was altered or " +
    'deleted, or that a result has lost its admission that no participant produced it.',
  basis: [packetProtocol('7')],
  why:
    'The operator may wrap a result but not change it. ' +
    'A run that agrees with itself after an edit is no longer what the participant said.',
  remedy:
    'Restore the result from git. For another answer, invoke the participant again: ' +
    'append its next turn, or start a new run.',
  examples: [
    {
      title: 'The verdict was softened after it was recorded',
      recorded: { reply: REPLY },
      reply: 'The ending is fine.',
    },
    {
      title: 'The metadata was mended after it was recorded',
      passes: true,
      recorded: { reply: REPLY, output: { simulation_only: null } },
      reply: REPLY,
    },
    {
      title: 'A committed verdict was softened',
      before: { reply: REPLY },
      reply: 'The ending is fine.',
    },
    {
      title: 'A role-play was given a thread id',
      before: { reply: REPLY, fields: { thread_id: 'main session' } },
      reply: REPLY,
    },
    {
      title: 'A turn was appended',
      passes: true,
      before: { reply: REPLY },
      reply: `${REPLY}\n\n### Turn 2\n\nThe new ending works.`,
    },
  ],
  check: (run, project) => [...run.breaches.map(breachFinding), ...otherParticipant(run, project)],
  checkChange(touched) {
    const followed = { ...touched, after: touched.after ?? movedTo(touched) };
    return retraction(followed) ?? rewriting(followed);
  },
  checklist: { fails: ['output-saved'] },
};
