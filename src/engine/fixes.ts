import { isAbsolute, normalize } from '../common/paths.js';
import type { Edit } from '../model/edit.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import { statementsIn } from '../queries/statements.js';
import { staleStatusOf } from '../rules/state/stale-status.js';

const PATH_FIELDS: readonly Field[] = [
  'input_files',
  'context_files',
  'returned_output_path',
  'prompt_to_send_path',
  'skill_execution_record_path',
  'knowledge_base_path',
];

/** The edit that changes a status to another word, leaving its formatting and remark. */
export function statusEdit(
  { text, value, place }: { text: string; value: string; place: Edit['place'] },
  status: string,
): Edit | undefined {
  const words = [
    ...text.matchAll(
      new RegExp(value.replace(/\W/g, '\\$&').replaceAll('_', String.raw`(?:\\?_|[- ])`), 'gi'),
    ),
  ];
  const word = /→|[-=]>/.test(text) ? words.at(-1) : words[0];
  if (!word) return undefined;
  const column = place.column + word.index;
  return {
    title: `Set the packet's status to ${status}`,
    place: { ...place, column, endColumn: column + word[0].length },
    replaces: word[0],
    text: status,
  };
}

/**
 * The edits to a run's packet that add no evidence. `inProject` gives the relative path that names the same file
 * as an absolute one, if there is one.
 */
export function fixesOf(run: Run, inProject: (path: string) => string | undefined): Edit[] {
  const stale = run.declaredVerdict === undefined ? staleStatusOf(run) : undefined;
  const edits = [stale && statusEdit(stale, 'returned')];
  for (const statement of PATH_FIELDS.flatMap((field) => statementsIn(run.packet, field))) {
    for (const { text, place, isLink } of statement.paths ?? []) {
      // A link's target is relative to its own file, so a path from the project would break it.
      const relative = isAbsolute(normalize(text)) && !isLink ? inProject(text) : undefined;
      if (relative)
        edits.push({
          title: 'Make the path relative to the project',
          place,
          replaces: text,
          text: relative + (/[/\\]$/.test(text) ? '/' : ''),
        });
    }
  }
  return edits.filter((edit) => edit !== undefined);
}
