import type { RunReader } from '../engine/tree.js';
import { type ComparedReply, likenessOf } from '../evidence/copies/likeness.js';
import { wordingOf } from '../evidence/copies/phrases.js';
import { wordsNamingRunsIn } from '../evidence/run/sources.js';
import type { ReplyOfRun } from '../rules/rule.js';
import type { LoadedRun } from '../workspace/load-run.js';
import type { SentTexts } from '../workspace/sent-texts.js';

/** Copies come in families, so a few hundred replies at hand spare nearly every second read. */
const MAX_KEPT_REPLIES = 256;

/** Reads runs again in full, for the few questions that their facts cannot answer. */
export function runReaderOf(
  load: (path: string) => LoadedRun,
  sentTexts: SentTexts,
  candidatesAmong: RunReader['candidatesAmong'],
): RunReader {
  const kept = new Map<string, ComparedReply>();
  const comparedOf = ({ run: { path }, reply: { place } }: ReplyOfRun): ComparedReply => {
    const known = kept.get(place.file);
    if (known) return known;
    const run = load(path);
    const lines =
      [run.output, ...run.setAside].find((output) => output?.file === place.file)?.reply.lines ??
      [];
    const compared = {
      own: wordingOf(lines.map(({ text }) => text)),
      sent: sentTexts.wordingsOf(run),
    };
    if (kept.size >= MAX_KEPT_REPLIES) kept.clear();
    kept.set(place.file, compared);
    return compared;
  };
  return {
    candidatesAmong,
    likenessOf: (one, other) => likenessOf(comparedOf(one), comparedOf(other)),
    wordsOf: ({ path }) => wordsNamingRunsIn(load(path)),
  };
}
