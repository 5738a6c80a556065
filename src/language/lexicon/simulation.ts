// These concepts find statements that a run is, or is not, a simulation.
import { concept } from '../concept.js';
import { CARRIER, RESULT, SUBJECT_MATTER } from './terms.js';

const SIMULATION_WORD = concept('word', {
  en: `sim, simulat(ed|ion)( only)?, role ?play(ed|ing)?, mock(ed)?( up)?, faked?
    impersonat(ed|ion), emulat(ed|ion)`,
  zh: '(仅|纯|只是?|仅为|仅供)?(模拟|仿真), (角色)?扮演, 推演, 代写, 代笔, 仿写',
  is: ['Simulation only', '仅模拟'],
  isNot: ['simultaneous', '模型'],
});

export const SIMULATED = concept('word', {
  en: [
    `${SIMULATION_WORD}[^a-z0-9,;/]+(is |was |set to )?(true|yes)(?!/| or)`,
    `(this|it|(${RESULT}|the|everything|all)( above| below)?|run|${CARRIER}) (is|was|are|` +
      'were|has been) (only |just |actually |really |all |entirely )?(an? )?(simulat(ed|ion)|' +
      'role ?play(ed)?|mock ?up|faked|fabricated|made up|stand in|dry run)(?! (with|using))',
    `(?<=^|[,;:(] ?)simulated (${RESULT}|run|participant|reviewer)`,
    '(?<=^|[(] ?)(simulated|role ?played)(?= ?[.)]|$)',
    `not (a|the) real (${RESULT}|run|return|invocation)`,
  ],
  zh: [
    `${SIMULATION_WORD}[^a-z0-9一-龥，；]+(true(?!/)|是(?![否/]))`,
    `(?<!${SUBJECT_MATTER}…)模拟(生成|产出|出来|而成|得出)`,
    `(本次|本轮|本文|此次|以上|以下|这|${RESULT}|运行|调用)…(是|为|系|属)于?(仅|纯)?(模拟|` +
      `虚构|编造|伪造|推演)(?=[^一-龥]|$|[的稿版而出]|性质|运行|调用|执行|演练|扮演|${RESULT})`,
    '(并非|不是|非)真实的?(调用|返回|运行|参与者)',
  ],
  is: ['simulation_only: true', 'This review was simulated', '本次为模拟'],
  isNot: ['the wind simulation', 'simulation_only: true/false', '这是模拟考试'],
});

export const NOT_SIMULATED = concept('word', {
  en: [
    `${SIMULATION_WORD}[^a-z0-9,;/]+` +
      '((flag )?(is|was|stays|remains|set to|is set to) )?(false|no(?! [a-z]))(?!/| or)',
    "(not|never|[a-z]+n't|nothing|none|no part) … (simulat(ed|ion)|role ?play(ed)?)",
    'no (simulation|role ?play*)(?! requirement| rule), non simulated',
    "(?<=^|[,;:|·(—] ?|(is|was|'s) )((a|the) )?(real|genuine|live|actual) (run|invocation|return|" +
      'call|reply|answer|response|thing|session)(?! (is|was|will|comes|has|can|should|must) )',
    '(rather than|instead of) an? simulation, nobody … (simulated|role ?played)',
  ],
  zh: `${SIMULATION_WORD}[^a-z0-9一-龥，；]{0,6}(为|是)? (false(?!/)|否(?![则/]))
    (不是|并非|非|没有?|未|无|不属于?|不含|不涉及|不存在|不算)…(模拟|仿真|扮演)
    (真实|实际)的?(调用|运行|返回|执行)(?!后|时|中|前|数据|环境|情况|效果|成本|日志), 真跑, 实跑
    真(调用|线程), (真实|原始)的?(回复|回答|回件)`,
  is: ['simulation_only false', 'not a simulation', '非模拟'],
  isNot: ['no_simulation_requirement', 'simulation_only: false/true'],
});

/** Under any label, a value that is just this says that the run was simulated. */
export const SIMULATION_VALUE = concept('whole', {
  en: [
    '(simulat(ed|ion)( only)?|role ?play(ed)?|mock(ed)?|faked?|fabricated|impersonated|emulated)' +
      '( (in ?line|run|output|by [a-z\\s]+|locally))?',
  ],
  zh: '(仅|纯)?(模拟|仿写|代写|代笔|角色扮演)(输出|结果|运行|生成|稿)?',
  is: ['role-played inline', '模擬'],
  isNot: ['mock exam', '模拟考试'],
});

export const REAL_VALUE = concept('opening', {
  en: 'none, real, genuine, live, not (a )?simulat*, no simulation',
  zh: '无, 没有, 未模拟, (非|不是)模拟, 真实, 正式',
  is: ['not simulated', '非模拟'],
  isNot: ['not false', 'really'],
});

export const SIMULATION_LABEL = concept('word', {
  en: 'simulation only',
  zh: '仅(供|为|作|限)?模拟',
  is: ['SIMULATION-ONLY', '仅模拟'],
  isNot: ['simulation'],
});

export const EXCLUSION_LABEL = concept('word', {
  en: 'excluded from (the )?synthesis',
  zh: '不(纳入|进入?|参与|计入)(汇总|综合|整合|合成), 排除(在|于)(汇总|综合)',
  is: ['excluded-from-synthesis', '不纳入汇总'],
  isNot: ['excluded'],
});

export const INFORMAL_LABEL = concept('word', {
  en: 'not a formal report',
  zh: '(非|不是)正式(报告|意见)',
  is: ['not_a_formal_report', '非正式报告'],
  isNot: ['a formal report'],
});
