import { isCcra } from '../../model/facts.js';
import type { CcraDocument } from '../../model/record.js';
import { listOf, quote, squash } from '../../model/text.js';
import type { Problem, RunRule } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';

export const REPORT_SECTIONS = [
  'Issue Mechanism Diagnosis',
  'Patch Scope Judgment',
  'Verification Evidence Requirements',
  'Calibration-Only Candidates',
  'Helper Output Confidence',
  'Final Action Recommendation',
];
const BEFORE_AFTER_SECTIONS = ['Before / After Behavior Review', 'Non-Target Behavior Changes'];
const PLAN_SECTIONS = [
  'Next Review Goal',
  'Required Submitted Materials',
  'Required Verification Evidence',
  'Expected Before / After Comparisons',
  'Open Owner Decisions',
  'Explicit Non-Goals',
  'Recommended Web CCRA Review Questions',
];
const FINAL_ACTIONS = [
  'fix_now',
  'document_only',
  'defer_to_calibration',
  'do_not_open_patch_round',
  'ready_for_web_review_after_local_repairs',
];
const CITES_BEFORE_AFTER =
  /(?<!\bno |无|没有)(?:before\s*(?:\/|-|and)\s*after(?! behaviou?r review)|post-patch|补丁前后|补丁后|前后对比(?!（))/i;

const comparable = (title: string): string =>
  title
    .replaceAll('behaviour', 'behavior')
    .replaceAll('judgement', 'judgment')
    .replace('beforeandafter', 'beforeafter');

function shapeProblem(document: CcraDocument | undefined, noun: string, sections: string[]): Problem[] {
  if (!document) return [];
  const titles = document.titles.map(comparable);
  const lacking = sections.filter((section) => !titles.some((title) => title.includes(squash(section))));
  const action = noun === 'report' ? document.finalAction : undefined;
  const isOwnAction = action && !FINAL_ACTIONS.some((each) => squash(action.text).includes(squash(each)));
  const faults = [
    ...(lacking.length > 0
      ? [
          `has no section ${listOf(
            lacking.map((section) => quote(section)),
            'or',
          )}`,
        ]
      : []),
    ...(isOwnAction ? [`gives a final action that is not ${listOf(FINAL_ACTIONS, 'or')}`] : []),
  ];
  return faults.length === 0
    ? []
    : [
        {
          place: isOwnAction && lacking.length === 0 ? action.place : document.start,
          message: `The ${noun} ${faults.join(', and ')}.`,
        },
      ];
}

export const reportShape: RunRule = {
  id: 'report-shape',
  scope: 'run',
  stage: 'prepared',
  level: 'warning',
  summary: 'A Local CCRA report or plan lacks required sections, or its final action is not one of the five.',
  basis: [ccraPatch('4.4'), ccraPatch('6')],
  why: 'The owner decides from these sections, and the next round is planned from the final action.',
  remedy: 'Ask the same child session to complete its report. The operator does not write sections for it.',
  examples: [
    {
      title: 'A free-form report',
      kind: 'ccra',
      files: { '04_LOCAL_CCRA_REVIEW_REPORT.md': '# Review\n\nShip it.\n' },
    },
  ],
  applies: (run) => isCcra(run) && (run.report ?? run.plan) !== undefined,
  check: ({ report, plan }) => [
    ...shapeProblem(report, 'report', [
      ...REPORT_SECTIONS,
      ...(CITES_BEFORE_AFTER.test(report?.text ?? '') ? BEFORE_AFTER_SECTIONS : []),
    ]),
    ...shapeProblem(plan, 'plan', PLAN_SECTIONS),
  ],
};
