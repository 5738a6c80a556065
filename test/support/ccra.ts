import { PLAN_SECTIONS, REPORT_SECTIONS } from '../../src/model/vocabulary.js';

const documentOf = (title, sections, bodyOf) =>
  [`# ${title}`, ...sections.map((name) => `## ${name}\n\n${bodyOf(name)}`)].join('\n\n');

export const REPORT = documentOf('Round 04', REPORT_SECTIONS, (name) =>
  name.startsWith('Final') ? 'fix_now' : `The selector's rule is too wide, as ${name} shows.`,
);
export const PLAN = documentOf(
  'Round 05',
  PLAN_SECTIONS,
  (name) => `For ${name}, follow up the one case in 04_LOCAL_CCRA_REVIEW_REPORT.md.`,
);
