import { guaranteed } from '../common/errors.js';
import type { Judgement } from '../engine/judge.js';
import { type SignerOf, type WeighedApproval, approvalOf } from '../engine/reliance/approvals.js';
import { type FreshnessOfRun, freshnessOf } from '../engine/reliance/freshness.js';
import { type PresentFiles, stateOfInput } from '../engine/reliance/input-states.js';
import type { WrittenVersion } from '../model/approval.js';
import type { RunSummary } from '../model/run-summary.js';
import { isEarlier } from '../queries/run-order.js';
import { isAccepted } from '../queries/words.js';
import type { CallerPaths } from '../workspace/caller-paths.js';
import { Digests } from '../workspace/digests.js';
import type { TrustOptions } from '../workspace/options.js';
import { digestOfReply } from '../workspace/receipts/seals.js';
import { Signers } from '../workspace/signatures.js';
import type { ProjectReader } from './project-reader.js';
import type { Selection } from './selection.js';

function rememberedBy<Value>(workOut: (run: RunSummary) => Value): (run: RunSummary) => Value {
  const known = new Map<RunSummary, Value>();
  return (run) => {
    if (!known.has(run)) known.set(run, workOut(run));
    return known.get(run) as Value;
  };
}

function presentFilesOf(reader: ProjectReader, digests: Digests): PresentFiles {
  const { source } = reader.environment;
  return {
    matches: (path, digest) => digests.matches(path, digest),
    replyOf: rememberedBy(
      (run) => run.receipt?.reply ?? digestOfReply(source, reader.readRun(run.path)),
    ),
  };
}

/**
 * This holds what relying on some runs takes besides their verdicts: their freshness and the
 * owner's decisions. No input is digested until a run's freshness is asked for.
 */
export class Reliance {
  readonly approvalOf: (run: RunSummary) => WeighedApproval | undefined;
  private readonly digests: Digests;
  private freshness?: Map<RunSummary, FreshnessOfRun>;

  constructor(
    readonly reader: ProjectReader,
    readonly judgement: Judgement,
    private readonly asked: readonly RunSummary[],
    signerOf?: SignerOf,
  ) {
    this.digests = new Digests(reader.environment.source);
    this.approvalOf = rememberedBy((run) =>
      run.decisions.length > 0 || run.hasUnusableApproval
        ? approvalOf(
            run,
            judgement.tree.nameOf(run.path),
            (file) => this.isAsDecided(run, file),
            signerOf,
          )
        : undefined,
    );
  }

  freshnessOf(run: RunSummary): FreshnessOfRun {
    if (!this.freshness) {
      const { tree, lineage } = this.judgement;
      const present = presentFilesOf(this.reader, this.digests);
      this.freshness = freshnessOf(
        this.asked,
        lineage,
        (input) => stateOfInput(input, tree, present),
        tree.runAt,
      );
    }
    return guaranteed(this.freshness.get(run), `the freshness of ${run.path}`);
  }

  /** A later run may rewrite an approved file, and then answers for it. */
  private isAsDecided(run: RunSummary, { name, sha256 }: WrittenVersion): boolean {
    const file = run.writtenFiles.find((each) => each.name === name);
    const present = file && this.digests.of(file.path);
    if (present === sha256) return true;
    if (!file || present === undefined) return false;
    const { tree, lineage } = this.judgement;
    const writer = lineage.writers.ofVersion(file.path, present);
    return writer !== undefined && isEarlier(run, writer) && isAccepted(tree.verdictOf(writer));
  }
}

export const relianceOn = (
  { reader, judgement, runs }: Pick<Selection, 'reader' | 'judgement' | 'runs'>,
  signerOf?: SignerOf,
): Reliance =>
  new Reliance(
    reader,
    judgement,
    runs.map(({ summary }) => summary),
    signerOf,
  );

export function signerCheckOf(paths: CallerPaths, { signers }: TrustOptions): SignerOf | undefined {
  return signers === undefined ? undefined : new Signers(paths.absolute(signers), signers).signerOf;
}
