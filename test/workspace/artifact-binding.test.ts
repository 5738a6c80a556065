import { describe, expect, test } from 'vitest';
import { outcomeWith } from '../support/lints.js';
import { ARTIFACT } from '../support/trees.js';

describe('two paths to one artifact', () => {
  test.each([
    'agents/lite/critic.prompt.md',
    './ccpe-system/agents/lite/critic.prompt.md',
    '../../../../ccpe-system/agents/lite/critic.prompt.md',
    '~/code/ccpe-system/agents/lite/critic.prompt.md',
    '%USERPROFILE%\\ccpe-v2\\Agents\\Lite\\critic.prompt.md',
    '${CCPE_ROOT}/agents/lite/critic.prompt.md',
    '"C:\\Program Files (x86)\\john.doe\\ccpe-system\\agents\\lite\\critic.prompt.md"（已读）',
    '[the prompt](file:///C:/My%20Files/ccpe-system/agents/lite/critic.prompt.md)',
    `${ARTIFACT} (12 lines)`,
    'same as the packet',
    'critic.prompt.md',
  ])('%s is the registered one', (path) =>
    expect(outcomeWith({ output: { canonical_artifact_path: path } })).toBe('formal'),
  );

  test.each([
    'prompts/agents/lite/critic.prompt.md',
    'C:\\ccpe-system\\old\\agents\\lite\\critic.prompt.md',
    'agents/lite/Critic.prompt.md',
    'old-critic.prompt.md',
  ])('%s is not', (path) =>
    expect(outcomeWith({ fields: { canonical_artifact_path: path } })).toBe(
      'rejected registry-mismatch',
    ),
  );
});
