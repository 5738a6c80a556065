// Other folders import only this file, which is loaded only when transcripts are asked for.
import { UsageError } from '../common/errors.js';
import { child, resolve } from '../common/paths.js';
import type { Corroborator } from '../model/corroborator.js';
import { corroborate } from './corroborate.js';
import { Library } from './library.js';
import { TOOLS } from './tools.js';

/** Returns the folders in which the tools keep transcripts, by their variables or defaults. */
export function usualFolders(
  variables: Record<string, string | undefined>,
  cwd: string,
  home: string | undefined,
): string[] {
  return TOOLS.flatMap(({ home: { variable, fallback, subfolders } }) => {
    const named = variables[variable];
    const folder = named ? resolve(cwd, named) : home && child(home, fallback);
    return folder ? subfolders.map((subfolder) => child(folder, subfolder)) : [];
  });
}

export function corroboratorFor(
  folders: readonly string[],
  onPath?: (path: string) => void,
): Corroborator {
  const library = new Library(folders, onPath);
  return (subject) => corroborate(library, subject);
}

/** Returns a carrier's own last answer. */
export function finalAnswerOf(folders: readonly string[], id: string): string {
  const library = new Library(folders);
  const files = library.filesOf(id.toLowerCase());
  if (files.length === 0)
    throw new UsageError(
      `No transcript with the id ${id} was found. --transcripts-dir names other places to look.`,
    );

  const answer = { text: '', isFinal: false, isOwn: false };
  for (const file of files) {
    library.read(file, (event) => {
      if (event.type === 'identity' && event.id === file.id) answer.isOwn = true;
      else if (event.type === 'answer') {
        const earlier = event.final && (event.continues || !event.text) ? answer.text : '';
        answer.text = [earlier, event.text].filter(Boolean).join('\n\n');
        answer.isFinal = event.final;
      } else if (event.type === 'prompt') answer.isFinal = false;
    });
  }
  if (!answer.isOwn)
    throw new UsageError(`The transcript filed under ${id} does not hold that id.`);
  if (!answer.isFinal || !answer.text)
    throw new UsageError(
      `The transcript of ${id} does not end with an answer. The carrier may still be working.`,
    );
  return answer.text;
}
