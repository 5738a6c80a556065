import { listOf, quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { CcraDocument } from '../../model/record.js';
import { FINAL_ACTIONS } from '../../model/vocabulary.js';
import { isCcra } from '../../queries/run-kinds.js';
import type { RunRule } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';

function gapsInShape(document: CcraDocument | undefined, noun: string): FindingDraft[] {
  if (!document) return [];
  const { lackingSections, ownAction, start } = document;
  const gaps: string[] = [];
  const sections = lackingSections.map((section) => quote(section));
  if (sections.length > 0) gaps.push(`has no section ${listOf(sections, 'or')}`);
  if (ownAction) gaps.push(`gives a final action that is not ${listOf(FINAL_ACTIONS, 'or')}`);
  if (gaps.length === 0) return [];
  return [
    {
      place: lackingSections.length > 0 ? start : (ownAction ?? start),
      message: `The ${noun} ${gaps.join(', and ')}.`,
    },
  ];
}

export const reportShape: RunRule = {
  id: 'report-shape',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary:
    'A Local CCRA report or plan lacks required sections, ' +
    'or its final action is not one of the five.',
  basis: [ccraPatch('4.4'), ccraPatch('6')],
  why:
    'The owner decides from these sections, ' +
    'and the next round is planned from the final action.',
  remedy:
    'Ask the same child session to complete its report. ' +
    'The operator does not write sections for it.',
  examples: [
    {
      title: 'A free-form report',
      kind: 'ccra',
      files: { '04_LOCAL_CCRA_REVIEW_REPORT.md': '# Review\n\nShip it.\n' },
    },
  ],
  applies: (run) => isCcra(run) && (run.report ?? run.plan) !== undefined,
  check: ({ report, plan }) => [...gapsInShape(report, 'report'), ...gapsInShape(plan, 'plan')],
};
