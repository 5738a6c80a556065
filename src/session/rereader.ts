import type { RunRereader } from '../engine/tree.js';
import { type ComparedReply, likenessOf } from '../evidence/copies/likeness.js';
import { wordingOf } from '../evidence/copies/phrases.js';
import { wordsNamingRunsIn } from '../evidence/run/sources.js';
import type { ReplyOfRun } from '../rules/tree.js';
import type { ProjectReader } from './project-reader.js';

/** A reply is compared with each of its likely copies, so it is kept for the next of them. */
const MAX_KEPT_REPLIES = 256;

/** Reads runs again in full, for the few questions that their summaries cannot answer. */
export function rereaderOf(
  reader: ProjectReader,
  candidatesAmong: RunRereader['candidatesAmong'],
): RunRereader {
  const kept = new Map<string, ComparedReply>();
  const comparedOf = ({ run: { path }, reply: { place } }: ReplyOfRun): ComparedReply => {
    const known = kept.get(place.file);
    if (known) return known;
    const run = reader.readRun(path);
    const output = [run.output, ...run.setAside].find((each) => each?.file === place.file);
    const lines = output?.reply.lines.map(({ text }) => text) ?? [];
    const compared = { own: wordingOf(lines), sent: reader.wordingsSentIn(run) };
    if (kept.size >= MAX_KEPT_REPLIES) kept.clear();
    kept.set(place.file, compared);
    return compared;
  };
  return {
    candidatesAmong,
    likenessOf: (one, other) => likenessOf(comparedOf(one), comparedOf(other)),
    wordsOf: ({ path }) => wordsNamingRunsIn(reader.readRun(path)),
  };
}
