// This compares the version of an input that a run took with the input as it is now.
import { basename } from '../../common/paths.js';
import type { InputState, InputVersion } from '../../model/freshness.js';
import type { RunSummary } from '../../model/run-summary.js';
import { isReplyName } from '../../queries/file-names.js';
import type { Tree } from '../../rules/tree.js';

/** These answers need the files as they are now. */
export interface PresentFiles {
  /** Tells whether a file or folder has a digest, or nothing if it cannot be read. */
  matches: (path: string, digest: string) => boolean | undefined;
  replyOf: (run: RunSummary) => string | undefined;
}

function stateOfReply(digest: string, owner: RunSummary, present: PresentFiles): InputState {
  if (present.replyOf(owner) === digest) return 'same';
  return owner.receipt?.earlierReplies.includes(digest) ? 'turn' : 'changed';
}

export function stateOfInput(input: InputVersion, tree: Tree, present: PresentFiles): InputState {
  const { state, path, reply } = input;
  const digest = input.rewrittenTo ?? input.sha256;
  if (digest === undefined || state === 'unreachable') return 'unknown';
  if (state === 'missing') return 'gone';

  const owner = input.isResult || reply ? tree.runAt(path) : undefined;
  if (owner && (path === owner.path || isReplyName(basename(path)))) {
    const ofReply = stateOfReply(digest, owner, present);
    // A packet that was written by hand may give the digest of the whole file.
    return ofReply === 'changed' && present.matches(path, digest) ? 'same' : ofReply;
  }
  const matches = present.matches(path, digest);
  if (matches === undefined) return 'unknown';
  if (!matches) return 'changed';
  return owner && reply ? stateOfReply(reply, owner, present) : 'same';
}
