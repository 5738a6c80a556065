// A comment gives no fact, since templates keep their hints in comments. But a line that names the very carrier which
// the packet names is no hint: it is the operator's stamp on a saved reply, and is read as a sentence.
import { entryAt } from '../parser/entry.js';
import type { Glossary } from './glossary.js';
import { Passage, type ReadRecord } from './passages.js';
import { wordsOfComment } from './records.js';
import { RUN_SCOPE } from './scopes.js';
import { platformIdsIn } from './values/carrier-ids.js';

export function readStamps(output: ReadRecord, packet: ReadRecord, glossary: Glossary): void {
  const isInPacket = (id: string): boolean => packet.passages.some(({ wording }) => wording.toLowerCase().includes(id));
  for (const comment of output.comments) {
    if (!platformIdsIn(comment.text).some(({ id }) => isInPacket(id))) continue;
    const entry = entryAt('line', wordsOfComment(comment), comment.line, 1);
    output.passages.push(new Passage(entry, undefined, RUN_SCOPE, output.file, glossary));
  }
}
