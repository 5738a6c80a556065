// A witness follows one carrier's events and notes what bears on one run.
import { basename, endsWithPath, foldCase, foldedNameOf, isAbsolute } from '../common/paths.js';
import { shareOfArtifactIn } from '../evidence/other-files/artifact-use.js';
import type { RunToCorroborate } from '../model/corroborator.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { MIN_PASTED_SHARE, artifactPathsOf, bodyAsUsed } from '../queries/artifact-version.js';
import { roleOfFile } from '../queries/file-names.js';
import { isPasteMode } from '../queries/run-kinds.js';
import { Authorship } from './authorship.js';
import type { Observed } from './library.js';

export interface RunWithOutput extends RunToCorroborate {
  output: OutputRecord;
}

export interface Sighting {
  file: string;
  line: number;
}
export type Doubt = Sighting & { reason: string };

/**
 * Text that reached the carrier some other way must be nearly all of the artifact, since a draft
 * shares much with it.
 */
const MIN_SHOWN_SHARE = 0.9;
const MAX_SEARCHED_OUTPUT = 300_000;
const WRITES = /write|\bcp\b|\bmv\b|copy|move|\bsed\b|content|['"]w['"]/i;
/** Reading UTF-8 as GBK or Latin-1 leaves these behind. */
const MOJIBAKE = /\uFFFD|锟|鐨|銆|锛|Ã.|â€/;
/** `ccpelint new` prints the folder of the packet that it wrote. */
const NEW_COMMAND = /ccpelint.{0,400}\snew\s/;
const CONTINUES_NAME = /^[\w.-]/;
const WILDCARD_OR_VARIABLE = /[*?$%]/;
const LINE_END_IN_SCRIPT = /\\n|"""|'''/g;
/** A run is known in a path by its own folder and its participant's. */
const FOLDERS_NAMING_RUN = 2;

const PROBE_WORD = /[A-Za-z]{5,}|[\u4e00-\u9fff]{3}/g;
const PROBE_COUNT = 4;
/** A text may have this many fewer probes than its share of the artifact would suggest. */
const PROBE_SLACK = 0.6;

/**
 * The arrival of this text shows that the carrier got its artifact. The probes are a few words from
 * all over it, which are cheap to look for first.
 */
interface WantedText {
  text: string;
  probes: string[];
}

function wantedTextOf(run: Run): WantedText | undefined {
  const text =
    bodyAsUsed(run) ?? (isPasteMode(run.mode) ? run.prompt?.text.replaceAll('\r', '') : undefined);
  if (text === undefined) return undefined;
  const words = text.match(PROBE_WORD) ?? [];
  const probes = Array.from(
    { length: PROBE_COUNT },
    (_, index) => words[Math.floor((index * words.length) / PROBE_COUNT)] ?? '',
  );
  return { text, probes };
}

export class Witness {
  readonly output: Authorship;
  readonly report?: Authorship;
  own?: Sighting;
  other?: Sighting;
  isSubagent = false;
  wrotePacket?: Sighting;
  gotArtifact?: Sighting & { how: string };
  failedRead?: Sighting;
  produced?: Sighting;
  wroteReport = false;
  spawns = 0;
  /** The transcript ends with an answer, and not in the middle of a turn. */
  isFinished = false;
  /** The doubt under `all` is about the whole transcript. Each other leaves one question open. */
  readonly doubts: Partial<Record<'all' | 'packet' | 'artifact' | 'content', Doubt>> = {};

  private readonly runTail: string;
  private readonly artifactName?: string;
  private readonly wanted?: WantedText;
  private lastText = '';

  constructor(
    private readonly subject: RunWithOutput,
    private readonly id: string,
  ) {
    const { run, output } = subject;
    this.output = new Authorship(output.reply.lines);
    this.report = run.report && new Authorship(run.report.lines);
    this.runTail = foldCase(run.path.split('/').slice(-FOLDERS_NAMING_RUN).join('/'));
    this.artifactName = artifactPathsOf(run).map(foldedNameOf).find(Boolean);
    this.wanted = wantedTextOf(run);
  }

  observe(event: Observed, at: Sighting): void {
    switch (event.type) {
      case 'identity':
        if (event.id === this.id) {
          this.own ??= at;
          this.isSubagent = event.isSubagent;
        } else this.other ??= at;
        break;
      case 'prompt':
        if (this.holdsArtifact(event.text, MIN_PASTED_SHARE))
          this.gotArtifact ??= { ...at, how: 'The artifact was pasted into its prompt.' };
        else if (isPasteMode(this.subject.run.mode) && MOJIBAKE.test(event.text))
          this.doubts.artifact ??= { ...at, reason: 'has a garbled prompt' };
        this.isFinished = false;
        break;
      case 'read':
        this.onRead(event, at);
        break;
      case 'write':
        this.onWrite(event, at);
        break;
      case 'answer':
        this.onText(event.text, true, at);
        this.isFinished = event.final;
        break;
      case 'command':
        if (NEW_COMMAND.test(event.command) && this.namesRun(event.output)) this.wrotePacket ??= at;
        break;
      case 'opaque':
        this.onOpaque(event, at);
        break;
      case 'spawn':
        this.spawns++;
        break;
      case 'gap':
        this.doubts.all ??= { ...at, reason: event.reason };
        break;
      case 'cut':
        if (!this.isFinished) this.doubts.content ??= { ...at, reason: 'is cut off' };
    }
  }

  private namesRun(text: string): boolean {
    return foldCase(text.slice(0, MAX_SEARCHED_OUTPUT))
      .replace(/\\+/g, '/')
      .split(this.runTail)
      .slice(1)
      .some((after) => !CONTINUES_NAME.test(after));
  }

  private holdsArtifact(text: string, share: number): boolean {
    const { wanted } = this;
    if (this.gotArtifact || !wanted) return false;
    const isTooShort = text.length < (wanted.text.length * share) / 2;
    const isTooLong = text.length > MAX_SEARCHED_OUTPUT + 2 * wanted.text.length;
    if (isTooShort || isTooLong) return false;
    const found = wanted.probes.filter((probe) => text.includes(probe)).length;
    if (found < share * PROBE_COUNT - PROBE_SLACK) return false;
    return shareOfArtifactIn(text, wanted.text) >= share;
  }

  private onRead({ path, ok, output }: Extract<Observed, { type: 'read' }>, at: Sighting): void {
    if (this.gotArtifact) return;
    const name = foldCase(basename(path));
    const isPastedPrompt =
      name === FILE_NAMES.prompt && isPasteMode(this.subject.run.mode) && this.namesRun(path);
    if (isPastedPrompt || (name === this.artifactName && this.subject.isArtifact(path))) {
      if (ok ?? this.holdsArtifact(output, MIN_PASTED_SHARE))
        this.gotArtifact = {
          ...at,
          how: `It read ${isPastedPrompt ? 'the prompt that holds the artifact' : 'the artifact'}.`,
        };
      else if (ok === false) this.failedRead ??= at;
      else
        this.doubts.artifact ??= {
          ...at,
          reason: 'does not show whether its read of the artifact succeeded',
        };
    } else if (ok !== false && WILDCARD_OR_VARIABLE.test(path)) {
      if (this.holdsArtifact(output, MIN_SHOWN_SHARE))
        this.gotArtifact = { ...at, how: "A command showed it the artifact's text." };
      else if (!this.wanted || output.includes('truncated') || MOJIBAKE.test(output))
        this.doubts.artifact ??= { ...at, reason: 'has a read whose file cannot be told' };
    }
  }

  private onWrite(
    { path, text, creates }: Extract<Observed, { type: 'write' }>,
    at: Sighting,
  ): void {
    const role = roleOfFile(basename(path));
    if (role === 'packet') {
      const isUnresolved = !isAbsolute(path) || /[$%]/.test(path);
      const { runId } = this.subject.run;
      const isOurs =
        endsWithPath(foldCase(path), `${this.runTail}/${FILE_NAMES.packet}`) ||
        (isUnresolved && runId !== undefined && text.includes(runId));
      if (creates && isOurs) this.wrotePacket ??= at;
      return;
    }
    this.wroteReport ||= role === 'report' && this.namesRun(path);
    this.onText(text, creates, at);
  }

  private onText(text: string, isWhole: boolean, at: Sighting): void {
    // Codex records each answer up to three times.
    if (!text || text === this.lastText) return;
    this.lastText = text;
    if (this.output.credit(text, isWhole)) this.produced = at;
    this.report?.credit(text, isWhole);
  }

  private onOpaque({ text, output }: Extract<Observed, { type: 'opaque' }>, at: Sighting): void {
    const doubt = { ...at, reason: 'has a tool call or script whose effect cannot be told' };
    const lower = text.toLowerCase();
    if (this.artifactName && lower.includes(this.artifactName)) {
      if (this.holdsArtifact(output, MIN_SHOWN_SHARE))
        this.gotArtifact ??= { ...at, how: "A command showed it the artifact's text." };
      else this.doubts.artifact ??= doubt;
    }
    if (lower.includes('ccpelint') || !WRITES.test(text)) return;
    if (lower.includes(FILE_NAMES.packet)) this.doubts.packet ??= doubt;
    if (lower.includes(FILE_NAMES.output)) {
      this.doubts.content ??= doubt;
      this.onText(text.replace(LINE_END_IN_SCRIPT, '\n'), false, at);
    }
  }
}
