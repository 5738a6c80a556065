import { expect, test } from 'vitest';
import { PLAN, REPORT } from '../support/ccra.js';
import { Guide } from '../support/guides.js';

const RUN = 'local_ccra_reviews/round-04/pilot-02';
const RESULTS = 'ccra_review_bundle/round-04/results.md';

test('a Local CCRA review and its plan come from one child session', () => {
  const guide = new Guide('local-ccra', ['agents/agent-specs/ccra-local-reviewer.agent.md']);
  guide.runNext();
  guide.write({
    [RESULTS]: 'The selector called a model for a request to translate a paragraph.\n',
    'knowledge_assets/rules.md': 'A translation calls no model.\n',
  });
  guide.runNext();
  guide.answer(RUN, REPORT, { files: [RESULTS] });
  guide.runNext();
  expect(guide.read(`${RUN}/04_LOCAL_CCRA_REVIEW_REPORT.md`)).toBe(`${REPORT}\n`);

  guide.runNext();
  const prompt = 'prompt-to-send.2-planning.md';
  expect(guide.read(`${RUN}/${prompt}`)).toContain(`${RUN}/04_LOCAL_CCRA_REVIEW_REPORT.md`);
  guide.answer(RUN, PLAN, { prompt });
  guide.runNext();
  expect(guide.read(`${RUN}/next-review-requirements.md`)).toBe(`${PLAN}\n`);
  guide.expectDone();
});
