// These edits tidy a packet without adding evidence to it.
import { applyEdits, fittingEdits } from '../common/edits.js';
import { basename, below, isAbsolute, normalize } from '../common/paths.js';
import { ENDS_WITH_SLASH } from '../common/patterns.js';
import type { Edit } from '../model/edit.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import { staleStatusOf } from '../queries/stale-status.js';
import { statementsIn } from '../queries/statements.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import type { Selection } from '../session/selection.js';
import { readText, readTextIfAny } from '../workspace/read-text.js';
import { writingIn } from '../workspace/write.js';
import { statusEdit } from './packet-edits.js';

const PATH_FIELDS: readonly Field[] = [
  'input_files',
  'context_files',
  'returned_output_path',
  'prompt_to_send_path',
  'skill_execution_record_path',
  'knowledge_base_path',
];
/** A path that starts with one of these would be read as Markdown. */
const MARKDOWN_OPENING = /^[-+*#>[_]/;

export interface MendedPacket {
  run: string;
  file: string;
  edits: Edit[];
  original: string;
  text: string;
}

/** Returns the path from the project that names the same file as an absolute one, if any does. */
function pathInProject(reader: ProjectReader, run: Run, absolute: string): string | undefined {
  const { state, path } = reader.locate(absolute);
  const inProject = state === 'unreachable' ? undefined : below(reader.root, path);
  if (!inProject || MARKDOWN_OPENING.test(inProject)) return undefined;
  return reader.locate(inProject, [run.path]).path === path ? inProject : undefined;
}

function pathEdits(reader: ProjectReader, run: Run): Edit[] {
  const statements = PATH_FIELDS.flatMap((field) => statementsIn(run.packet, field));
  const edits: Edit[] = [];
  for (const { text, place, isLink } of statements.flatMap(({ paths }) => paths ?? [])) {
    // A link's target is relative to its own file, so a path from the project would break it.
    if (isLink || !isAbsolute(normalize(text))) continue;
    const inProject = pathInProject(reader, run, text);
    if (!inProject) continue;
    edits.push({
      title: 'Make the path relative to the project',
      place,
      replaces: text,
      text: inProject + (ENDS_WITH_SLASH.test(text) ? '/' : ''),
    });
  }
  return edits;
}

export function packetEditsFor(reader: ProjectReader, path: string): Edit[] {
  const run = reader.readRun(path);
  if (!run.packet || run.unreadable.length > 0) return [];
  const { file } = run.packet;
  // A link may lead to a file that is not this run's packet.
  const entry = reader.entriesOfRun(path).find(({ name }) => name === basename(file));
  if (entry?.kind !== 'file') return [];

  const stale = run.declaredVerdict === undefined ? staleStatusOf(run) : undefined;
  const ofStatus = stale && statusEdit(stale, 'returned');
  const edits = [...(ofStatus ? [ofStatus] : []), ...pathEdits(reader, run)];
  return edits.length > 0 ? fittingEdits(readText(reader.environment.source, file), edits) : [];
}

function runsAlteredBy(
  packets: MendedPacket[],
  projects: OpenProjects,
  selection: Selection,
): Set<string> {
  const altered = new Set<string>();
  if (packets.length === 0) return altered;
  const trial = projects.withFiles(packets.map(({ file, text }) => [file, text]));
  const { runs } = trial.judge(selection.reader);
  for (const [path, { verdict }] of selection.judgement.runs) {
    if (runs.get(path)?.verdict !== verdict) altered.add(path);
  }
  return altered;
}

/** Tries the edits on the verdicts first, and leaves out those that would change one. */
export function mendedPackets(projects: OpenProjects, selection: Selection): MendedPacket[] {
  const packets: MendedPacket[] = [];
  for (const { summary } of selection.runs) {
    const edits = packetEditsFor(selection.reader, summary.path);
    const file = edits[0]?.place.file;
    if (!file) continue;
    const original = readText(projects.source, file);
    const text = applyEdits(original, fittingEdits(original, edits));
    packets.push({ run: summary.path, file, edits, original, text });
  }
  const altered = runsAlteredBy(packets, projects, selection);
  if (altered.size === 0) return packets;
  const rest = packets.filter(({ run }) => !altered.has(run));
  return runsAlteredBy(rest, projects, selection).size === 0 ? rest : [];
}

/** Tells whether the packet was saved. One that has changed since it was read is left alone. */
export function saveMended({ source }: OpenProjects, packet: MendedPacket): boolean {
  return writingIn(packet.run, (staging) => {
    if (readTextIfAny(source, packet.file) !== packet.original) return false;
    staging.replaceText(packet.file, packet.text);
    return true;
  });
}
