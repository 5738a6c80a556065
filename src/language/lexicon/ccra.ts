// These concepts name the parts of Local CCRA's reports and plans.
import { concept } from '../concept.js';

export const REPORT = concept('word', {
  en: 'report',
  zh: '报告',
  is: ['04_LOCAL_CCRA_REVIEW_REPORT.md', '第一轮报告'],
  isNot: ['reporter'],
});

export const FINAL_ACTION_TITLE = concept('word', {
  en: 'final action recommendation',
  zh: '最终(行动|处理)建议',
  is: ['8. Final Action Recommendation'],
  isNot: ['Final thoughts'],
});

export const BEFORE_AFTER_EVIDENCE = concept('word', {
  en: '(?<!no )(before( ?/ ?| and | )after(?! behaviou?r review)|post patch)',
  zh: '(?<!无|没有)(补丁前?后|前后对比(?!（))',
  is: ['the before/after diff', '补丁后重跑'],
  isNot: ['no post-patch evidence', 'Before / After Behavior Review'],
});
