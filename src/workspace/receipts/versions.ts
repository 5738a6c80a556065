// This file finds out which version of each input a run took, and which files it wrote.
import { basename, child, dirname, isWithin, relative } from '../../common/paths.js';
import type { InputVersion, WrittenFile } from '../../model/freshness.js';
import type { Material } from '../../model/receipt.js';
import type { NamedFile, Run } from '../../model/run.js';
import { hasRole, isReplyName } from '../../queries/file-names.js';
import { Digests } from '../digests.js';
import type { NamedFiles } from '../named-files.js';
import type { FileSource } from '../source.js';

const lookUp = (files: NamedFiles, { anchor }: Run, name: string): NamedFile =>
  files.findFromProject({ text: name, otherwise: [], certain: true, place: anchor });

/** A file outside the project keeps the name that the records gave it, which may be mapped. */
export function nameInReceipt(root: string, path: string, written: string): string {
  return isWithin(root, path) ? relative(root, path) : written;
}

function versionIn(material: Material, { state, path, isResult }: NamedFile): InputVersion {
  const { name, digest, annotations } = material;
  const { reply, rewrittenTo, late } = annotations;
  return { name, state, path, isResult, sha256: digest.sha256, reply, rewrittenTo, late };
}

/** A run's own records change with each of its turns, so no version of them is kept. */
export const isOwnRecord = (folder: string, path: string): boolean =>
  path === folder || (dirname(path) === folder && hasRole(path));

/** Once there is a receipt, only its digests count, so an edit of the packet hides no change. */
export function inputVersionsOf(run: Run, root: string, files: NamedFiles): InputVersion[] {
  const byPath = new Map<string, InputVersion>();
  for (const material of run.receipt?.predicate.materials ?? []) {
    if (material.annotations.role !== 'input') continue;
    const version = versionIn(material, lookUp(files, run, material.name));
    byPath.set(version.path, version);
  }
  for (const input of run.inputs) {
    const { state, path, isResult, written } = input;
    const isProse = state !== 'found' && !written.certain && !written.digests;
    if (isProse || isOwnRecord(run.path, path) || byPath.get(path)?.sha256) continue;
    const digests = run.receipt ? undefined : written.digests;
    const name = nameInReceipt(root, path, written.text);
    byPath.set(path, { name, state, path, isResult, ...digests });
  }
  return [...byPath.values()];
}

/** Returns what a run produced besides its records. Whoever takes one of these rests on the run. */
export function writtenFilesOf(run: Run, files: NamedFiles): WrittenFile[] {
  const byPath = new Map<string, WrittenFile>();
  for (const { path, state } of [...run.written, ...run.turnOutputs])
    byPath.set(path, { path, isGone: state === 'missing' });
  for (const path of [run.pointedFile, run.resultFile])
    if (path !== undefined) byPath.set(path, { path, isGone: false });
  for (const { name, digest, annotations } of run.receipt?.subject ?? []) {
    if (annotations.role === 'document') {
      const path = child(run.path, name);
      byPath.set(path, { path, sha256: digest.sha256, isGone: false });
    } else if (annotations.role === 'written') {
      const { path, state } = lookUp(files, run, name);
      byPath.set(path, { path, name, sha256: digest.sha256, isGone: state === 'missing' });
    }
  }
  return [...byPath.values()];
}

/** Tells whether a file has changed since the launch, if the records give its digest then. */
export function hasChanged(source: FileSource, { inputs }: Run, file: string): boolean | undefined {
  const input = inputs.find(({ path }) => path === file);
  const digest = input?.written.digests?.sha256;
  // Another run's reply has a digest of its own kind.
  if (digest === undefined || isReplyName(basename(file))) return undefined;
  const matches = new Digests(source).matches(file, digest);
  return matches === undefined ? undefined : !matches;
}
