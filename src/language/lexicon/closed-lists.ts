// These concepts are translations and short forms of the words in the protocol's closed lists. In
// each list, the more specific members come first.
import { type Concept, concept } from '../concept.js';
import {
  ARTIFACT,
  CARRIER,
  CHILD,
  OUTSIDE_PLATFORM,
  PAPERWORK,
  RESULT,
  STAND_INS,
} from './terms.js';

export type Translations = Record<string, Concept>;

const LOCAL_SKILL = concept('word', {
  en: `local skill( execution| run)?, skill (execution|run), (executed|ran) (the skill )?locally
    ^(local|skill)$`,
  zh: '本地…(技能|skill), (技能|skill)…(本地|本会话|当前会话)执行, 本地执行, ^技能(执行)?$',
  is: ['local skill', '本地执行技能'],
  isNot: ['a skilled local'],
});

const SYNTHESIS = concept('word', {
  en: `main session … (synthesis|integration|merge|roll ?up|digest|summary|collation)
    synthesis (record|by|in)
    mechanical* (merge*|integrat*|synthesis|collat*), ^(synthesis|merge|integration)$`,
  zh: `主(会话|线程|控)的?(机械)?(汇总|整合|综合|合成|合并|归并|汇编)
    机械地?(汇总|整合|合并|归并), ^(汇总|整合|综合)$`,
  is: ['main-session synthesis', '主会话汇总'],
  isNot: ['photosynthesis', '主会话'],
});

export const MODE_TRANSLATIONS: Translations = {
  main_session_synthesis: SYNTHESIS,
  local_skill_execution: LOCAL_SKILL,
  native_agent_id: concept('word', {
    en: `native( [a-z]+)? (sub ?)?agents?, registered (sub ?)?agent, by (its )?(agent )?(name|id)$
      ^native`,
    zh: '(原生|内置|平台注册的?|已注册的?) (子 )?(代理|智能体|agent), ^原生',
    is: ['native agent', '原生 agent'],
    isNot: ['a native speaker'],
  }),
  manual_handoff: concept('word', {
    en: `manual* (hand ?off|hand ?over|run|relay), hand(ed)? (off|over|carried)
      (run|ran|carried) … (by hand|manually), ^(manual|handoff|by hand)`,
    zh: `(人工|手动|手工|线下)(转交|交接|移交|转发|传递|交付|递交|运行|送审|转达|代跑|投递)
      ^(人工|手动|手工)`,
    is: ['manual handoff', '人工转交'],
    isNot: ['the style manual'],
  }),
  full_prompt_paste: concept('word', {
    en: `(full|whole|entire|complete) … past(e|ed|ing)
      past(e|ed|ing) … (in full|whole|entire|full|verbatim|word for word)
      past(e|ed|ing) … (${ARTIFACT}|prompt), (${ARTIFACT}|prompt) … pasted(?! back)
      ^past(e|ed)(?! back)`,
    zh: `(全文|整份|整段|整篇|完整|全量|全部)…(贴|粘), (贴|粘)…(全文|完整)
      (${ARTIFACT})…(贴|粘)(?!回), ^(粘贴|贴入)`,
    is: ['full paste', 'pasted in full', '全文粘贴'],
    isNot: ['pasted back', '原样贴回'],
  }),
  prompt_path_reference: concept('word', {
    en: [
      'path ref*, ref* (by|to the|the) path, by (file |its )?(path|reference)',
      '(via|through|from) (its |the |a )?(file )?path',
      '(given|gives?|gave|giving|hand(ed|ing)|sent|sending|pass(ed|ing)|got|gets|receive[sd]) ' +
        '… (the|its|a) path',
      `pointed … (at|to) … ${ARTIFACT}, from disk, ^(prompt )?path, ^reference`,
    ],
    zh: `路径(引用|参照|参考|调用|方式|模式|加载|读取)
      (引用|按|给|传|凭|走|通过|以|用|给了|给的是|发)…路径, 路径(交|发|传|告诉)给?(它|了), ^路径`,
    is: ['path reference', 'by path', '路径引用'],
    isNot: ['the critical path'],
  }),
};

export const CARRIER_TRANSLATIONS: Translations = {
  main_session_synthesis: SYNTHESIS,
  local_skill_execution: LOCAL_SKILL,
  codex_thread_participant: concept('word', {
    en: `codex … (thread|session|child|sub ?agent|task)s?
      (separate|own|child|new|fresh|independent|dedicated|spawned) thread
      ^(codex|thread)`,
    zh: 'codex…(线程|会话|代理), (子|独立的?|单独的?|新开的?|另开的?)线程, (开|起)了…线程, ^线程',
    is: ['codex_thread', '独立的 Codex 线程'],
    isNot: ['the forum thread'],
  }),
  agent_subsession_participant: concept('word', {
    en: `${CHILD}, task tool, agent tool, native (sub ?)?agent`,
    zh: '原生 (代理|智能体|agent)',
    is: ['Claude Code subagent', '子代理'],
    isNot: ['telepathy'],
  }),
  external_manual_participant: concept('word', {
    en: `${OUTSIDE_PLATFORM}
      (external|outside) (manual|participant|platform|reviewer|chat|human|expert)
      ^(external|human|manual|person)`,
    zh: '外部(人工|参与|平台|专家|审|手动|模型), 外审, 真人, ^(外部|人工|手动)',
    is: ['external', '外部人工参与者'],
    isNot: ['an external link'],
  }),
};

export const STATUS_TRANSLATIONS: Translations = {
  returned: concept('opening', {
    en: [
      '(returned|completed?|done|finished|success|successful|succeeded|received|' +
        'delivered|replied|answered|came back|back|ok|accepted|executed)' +
        '(?! (nothing|no|empty|an? error|without))',
      '(reply|output|result) (received|returned|saved)',
    ],
    zh: [
      '(已经?)?(正常|成功|顺利)?(返回|回传|完成|回复|回收|收回|交回|收到|' +
        '交付|回来|贴回|回稿|交稿|执行完|跑完)(?!失败|为空|空|错误|异常)',
      '已回, 已执行, 成功',
    ],
    is: ['Completed', '已返回'],
    isNot: ['returned nothing', '未返回'],
  }),
  failed: concept('opening', {
    en: `fail(ed|ure)?, error(ed)?, timed? ?out, crashed, aborted, cancell?ed, interrupted, killed
      died, terminated, abandoned, partial, incomplete, truncated
      (spawn|launch) (failed|refused|error), no (output|reply|response)
      returned (nothing|empty|an? error), rate limited, hung`,
    zh: `(已|执行|调用|启动|运行|返回)?(失败|超时|中断|中止|出错|报错|崩溃|取消|异常)
      (无|没有)(输出|返回|响应), 未完成, 不完整`,
    is: ['errored before first turn', '超时'],
    isNot: ['failsafe', '成功'],
  }),
  blocked: concept('opening', {
    en: 'blocked, stopped, halted, on hold',
    zh: '已?(阻塞|受阻|阻断|挂起|停止|暂停|搁置|卡住)',
    is: ['BLOCKED', '已阻塞'],
    isNot: ['blocker'],
  }),
  sent: concept('opening', {
    en: `sent, dispatched, launched, running, in (progress|flight), started, waiting, awaiting
      not (yet )?returned, queued, spawned`,
    zh: '已?(发送|发出|派发|派出|送出|启动), (运行|进行|执行)中, 等待, 尚?未(返回|回复)',
    is: ['in progress', '已发送'],
    isNot: ['sentence'],
  }),
  prepared: concept('opening', {
    en: 'prepared, ready to (send|launch), not (yet )?(sent|started|launched|run)',
    zh: '已?(准备|备好|就绪), 待发, 尚?未(发送|发出|启动|执行)',
    is: ['not sent', '已准备'],
    isNot: ['preparedness'],
  }),
  simulation_only: concept('opening', {
    en: 'simulat(ed|ion), role ?played?',
    zh: '仅?模拟',
    is: ['simulated', '仅模拟'],
    isNot: ['simultaneous'],
  }),
};

/** Matches a sentence that says that the participant returned. */
export const RETURN_TOLD = concept('word', {
  en: [
    `(?<!before |until )(${CARRIER}|it|she|he|they|run|turns?|both|all|${STAND_INS.id}) ` +
      '… (?<!before it |before the [a-z]+ )' +
      '(returned(?! output)|replied|answered|responded|came back|wrote back|finished|completed)',
    `${RESULT} … (came back|arrived|(was|were|is|has been) (returned|received|saved|pasted))`,
    '(pasted|copied|brought|got) … back',
    '(?<=^|[_,;:(|·/，；：（｜、【[] ?|and |status |status is |state |as )' +
      'returned(?! (output|path))',
    'marked (as )?(done|completed?)',
  ],
  zh: `已(经|正常|成功|于…)?(返回|回传|回复|交回|收回|贴回|回稿|回信)
    (返回|回传|回复|交回|回来|回信|回|跑完|答)了, (正常|成功|顺利|如期)返回
    (贴|带|取|收|拷|传|发|交)回(?![】：:])
    (${CARRIER}|它|状态|[0-9分点])…(返回|回来|完成|回复)(?!后|时|前|位置|路径|文件|元|格式)
    收到…(回复|回信|答复), (?<!${PAPERWORK}[均都也]?)已完成`,
  is: ['the subagent came back at noon', 'status returned', '子线程十点返回'],
  isNot: ['Returned Output', '返回位置'],
});

export const TURN_TRANSLATIONS: Translations = {
  review_turn: concept('word', {
    en: 'review turn, turn #[^a-z]+review, ^review$',
    zh: '(评审|审查|审阅|复核)(轮(?!次)|回合), ^第[一1]轮[^一-龥]{1,4}(评审|审查), ^(评审|审查)$',
    is: ['Turn 1 (review)', '评审轮'],
    isNot: ['review round'],
  }),
  planning_turn: concept('word', {
    en: 'planning turn, turn #[^a-z]+plan(ning)?, ^plan(ning)?$',
    zh: '(规划|计划)(轮(?!次)|回合), ^第[二2]轮[^一-龥]{1,4}(规划|计划), ^(规划|计划)$',
    is: ['planning_turn', '规划轮'],
    isNot: ['planning office'],
  }),
  comparison_turn: concept('word', {
    en: 'comparison turn, turn #[^a-z]+comparison, ^comparison$',
    zh: '(对比|比较)(轮(?!次)|回合), ^(对比|比较)$',
    is: ['comparison turn', '对比轮'],
    isNot: ['by comparison'],
  }),
};

export const AUTHORITY_TRANSLATIONS: Translations = {
  task_context_only: concept('word', {
    en: 'context only, only (as )?(task )?context, ^(task )?context$',
    zh: '(仅|只)…(背景|上下文|语境)',
    is: ['context only', '仅作任务背景'],
    isNot: ['role_definition'],
  }),
  canonical_artifact: concept('opening', {
    en: `(the )?(${ARTIFACT}|canonical)`,
    zh: `(以|按|依|从|由)?${ARTIFACT}`,
    is: ['the spec', '以规范文件为准'],
    isNot: ['task_prompt'],
  }),
};

export const PARTICIPANT_TYPE_TRANSLATIONS: Translations = {
  ccpe_lite: concept('opening', {
    en: '(ccpe )?lite',
    zh: '轻量',
    is: ['Lite prompt'],
    isNot: ['literal'],
  }),
  ccpe_skill: concept('opening', {
    en: '(ccpe )?skill',
    zh: '技能',
    is: ['技能'],
    isNot: ['skilled'],
  }),
  ccpe_runtime_node: concept('opening', {
    en: '(ccpe )?runtime',
    zh: '运行时',
    is: ['runtime node'],
    isNot: ['run'],
  }),
  ccpe_agent: concept('opening', {
    en: '(ccpe )?agent',
    zh: '智能体, 代理',
    is: ['Agent spec'],
    isNot: ['agenda'],
  }),
  native_agent: concept('opening', {
    en: 'native',
    zh: '原生',
    is: ['原生代理'],
    isNot: ['naive'],
  }),
  external_agent: concept('opening', {
    en: 'external',
    zh: '外部',
    is: ['external'],
    isNot: ['extra'],
  }),
  human: concept('opening', {
    en: 'human, person',
    zh: '真人, 人类, 人工',
    is: ['真人'],
    isNot: ['persona'],
  }),
};

export const CCRA_WORKFLOW = concept('opening', {
  en: 'ccra local review, local ccra( review)?',
  zh: '本地 ccra',
  is: ['ccra-local-review', '本地 CCRA 评审'],
  isNot: ['outline-review'],
});

export const RETURN_WORD = concept('word', {
  en: 'return*, received, completed, finished',
  zh: '返回, 收到, 完成',
  is: ['returned at', '收到日期'],
  isNot: ['sent at'],
});

export const TURN_WORD = concept('word', {
  en: '[a-z]*turns?',
  zh: '轮, 回合',
  is: ['planningTurn', '规划轮'],
  isNot: ['turnip'],
});
