// These are random edits, renames and deletions in a project whose CCPE root lies outside it.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { SIMULATED } from './examples.js';
import {
  ARTIFACT,
  OUTPUT,
  onWindows,
  sampleId,
  sampleProject,
  sampleRun,
  under,
  writeTree,
} from './trees.js';

const SAME_TIME = new Date('2026-01-01');

const outsideTheProject = (files) =>
  Object.fromEntries(
    Object.entries(under('project', files)).map(([path, text]) => [
      path.replace('project/ccpe-system', 'ccpe-system'),
      path.endsWith('.yaml')
        ? text
            .replace('root: ccpe-system', 'root: ../ccpe-system')
            .replace(/path: ccpe-system/g, 'path: ../ccpe-system')
        : text,
    ]),
  );

const sample = sampleProject({
  others: [
    { name: 'r2', ...SIMULATED },
    { kind: 'synthesis' },
    { kind: 'skill' },
    {
      kind: 'pasted',
      name: 'r3',
      packet: { input_files: `- ${OUTPUT}\n- drafts/*.md\n- extra/new.md` },
    },
  ],
  project: { 'far/away/notes.md': 'Unrelated.' },
});
const PRESENT = outsideTheProject(sample);
const FILES = {
  ...PRESENT,
  ...outsideTheProject({
    ...sampleRun({ id: 'auditor', fields: { thread_id: sampleId('critic-r1') } }),
    'extra/new.md': 'x',
    'AGENTS.md': 'See old/Interface.md',
    '.ccpelintrc.json': '{"registry":false}',
    'far/away/returned-output.md': sample[OUTPUT],
    'far/critic.prompt.md': sample[ARTIFACT],
    // The run's input is then the same as its reply.
    'drafts/echo.md': sample[OUTPUT],
  }),
};
const foldersAbove = (path) =>
  dirname(path) === '.' ? [] : [dirname(path), ...foldersAbove(dirname(path))];
const FOLDERS = [...new Set(Object.keys(FILES).flatMap(foldersAbove))].filter(
  (path) => path !== 'project',
);

function write(top, file, text) {
  writeTree({ [file]: text }, top);
  fs.utimesSync(join(top, file), SAME_TIME, SAME_TIME);
}

function move(top, from, to) {
  fs.mkdirSync(dirname(join(top, to)), { recursive: true });
  fs.renameSync(join(top, from), join(top, to));
}

const asideOf = (path) => `aside/${path.replaceAll('/', '-')}`;

const EDITS = {
  restore: (top, file) => write(top, file, FILES[file]),
  // The length and the time stay the same.
  spoil: (top, file) => write(top, file, FILES[file].replace(/false|Read /, 'true ')),
  remove: (top, path) => writeTree({ [path]: null }, top),
  move,
  putAside: (top, path) => move(top, path, asideOf(path)),
  bringBack: (top, path) => move(top, asideOf(path), path),
  swap(top, one, other) {
    move(top, one, 'swapped');
    move(top, other, one);
    move(top, 'swapped', other);
  },
  link(top, path) {
    move(top, path, asideOf(path));
    if (!onWindows) fs.symlinkSync(join(top, asideOf(path)), join(top, path));
  },
};

const file = fc.constantFrom(...Object.keys(FILES));
const folder = fc.constantFrom(...FOLDERS);
export const anyEdit = fc.oneof(
  fc.tuple(fc.constantFrom('restore', 'spoil', 'remove'), file),
  fc.tuple(fc.constantFrom('remove', 'putAside', 'bringBack', 'link'), fc.oneof(file, folder)),
  fc.tuple(fc.constantFrom('move', 'swap'), folder, folder),
  fc.tuple(fc.constantFrom('move', 'swap'), file, file),
);

/** Returns the folder that holds both the project and its CCPE root. */
export function editableTree() {
  const top = writeTree({});
  for (const [path, text] of Object.entries(PRESENT)) write(top, path, text);
  return top;
}

/** An edit that the tree no longer allows stops where it fails, which is an edit too. */
export function applyEdit(top, [name, ...paths]) {
  try {
    EDITS[name](top, ...paths);
  } catch (error) {
    if (!error.code) throw error;
  }
}

/** Returns what a function does, or the message of the error that it throws. */
export function resultOrFailure(get) {
  try {
    return get();
  } catch (error) {
    return error.message;
  }
}
