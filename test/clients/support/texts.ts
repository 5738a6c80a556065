// What is reviewed, by whom, and what they say of it.

export const CCPE_ROOT = '../ccpe-system';

export interface Review {
  projectFolder: string;
  participant: string;
  artifact: { file: string; text: string };
  input: { file: string; text: string };
  task: string;
  /** The participant's reply, without its return metadata. */
  findings: string;
}

export const INSTRUCTIONS = `# Plan Critic

You read a plan as the person who will have to pay for it, and look for what it takes on trust.

1. Say in one sentence what the plan promises.
2. Name the assumption that would do the most harm if it were wrong.
3. Propose the cheapest trial that would test that assumption.
4. End with your overall judgement, however unwelcome it may be.
`;

export const PROMISE = 'The plan promises that a night ferry will pay for itself in one summer.';
export const ASSUMPTION =
  'Everything rests on 400 passengers a night, a figure taken from a single festival weekend.';
export const TRIAL =
  'Charter a boat for four ordinary Tuesdays and count who turns up before buying anything.';
export const JUDGEMENT =
  'Overall the plan is unsound, and the council should not fund it as it is.';

export const USER_REQUEST = 'Have the plan reviewed.';
export const FOLLOW_UP = 'What is the next weakest assumption?';
export const SECOND_ANSWER = 'Next comes the crew: the plan pays them day rates for night work.';

export const ENGLISH: Review = {
  projectFolder: 'project',
  participant: 'critic',
  artifact: {
    file: `${CCPE_ROOT}/agents/lite/critic.prompt.md`,
    text: `---\nname: critic\nversion: 1.0\n---\n\n${INSTRUCTIONS}`,
  },
  input: {
    file: 'plan.md',
    text: `# A night ferry

1. During the harbour festival, 400 people asked for a late crossing.
2. At that rate a second boat earns back its price by September.
3. The council should therefore order the boat this winter.
`,
  },
  task: 'Find the weakest assumption.',
  findings: [PROMISE, ASSUMPTION, TRIAL, JUDGEMENT].join('\n\n'),
};

export const CHINESE: Review = {
  projectFolder: '夜航 项目',
  participant: '方案评审',
  artifact: {
    file: `${CCPE_ROOT}/agents/lite/方案评审.prompt.md`,
    text: `---
name: 方案评审
version: 1.0
---

# 方案评审员

你站在出钱人的立场上读方案，找出其中想当然的地方。

1. 用一句话说明方案承诺了什么。
2. 指出一旦出错、损失最大的那个假设。
3. 提出检验这个假设最省钱的办法。
`,
  },
  input: {
    file: '方案.md',
    text: `# 夜间轮渡

1. 港口节期间，有四百人希望加开夜班船。
2. 照这个客流，第二条船到九月就能回本。
3. 因此区里应当在今年冬天订船。
`,
  },
  task: '找出最薄弱的假设。',
  findings: [
    '方案承诺，夜间轮渡只用一个夏天就能收回全部成本，此后每年都有盈余。',
    '全部推算都建立在每晚四百名乘客之上，而这个数字只来自一个节日的周末，平日的客流从来没有人数过。',
    '建议先租一条船，在四个普通的星期二试航，数清实际来了多少人，再决定买不买。',
    '总的来说，这份方案站不住脚，区里不应照现在的样子拨款。',
  ].join('\n\n'),
};

export const LONG_ARTIFACT_LINES = 500;

function longArtifact(): string {
  const lines = ENGLISH.artifact.text.trimEnd().split('\n');
  for (let line = lines.length + 1; line <= LONG_ARTIFACT_LINES; line++)
    lines.push(
      `- For budget item ${line}, ask who quoted the price, and whether ${line * 7} crossings` +
        ` would still cover it in year ${line + 2000}.`,
    );
  return lines.join('\n') + '\n';
}

/** Its artifact is more than Codex shows of one command's output, and less than twice that. */
export const LONG: Review = {
  ...ENGLISH,
  artifact: { file: ENGLISH.artifact.file, text: longArtifact() },
};
