// These concepts name the people and things that records talk about. Before a sentence is matched,
// its file names, ids and participants are replaced by STAND_INS.
import { concept } from '../concept.js';

export const STAND_INS = {
  artifact: 'ARTIFACTFILE',
  output: 'OUTPUTFILE',
  record: 'RECORDFILE',
  file: 'OTHERFILE',
  participant: 'PARTICIPANTNAME',
  id: 'PLATFORMID',
};

const SESSION = concept('word', {
  en: '(codex |claude (code )?)?(session|thread|conversation|chat|context|window)',
  zh: '会话, 线程, 对话, 窗口, 上下文',
  is: ['Codex thread', '会话'],
  isNot: ['threading'],
});

export const OPERATOR = concept('word', {
  en: [
    '(main|parent|primary|root|orchestrating|coordinating|calling|driver|host|lead) ' +
      `(${SESSION}|agent|loop)(?! synthesis)`,
    'orchestrator, operator, coordinator, dispatcher',
  ],
  zh: [
    '(主|父|母|上级|发起|调度|编排|主控|总控)(?!题|要|办|持|张|管) ' +
      `(${SESSION}|代理|智能体|agent|流程)`,
    '主控, 总控',
    '(编排|调度|协调|发起)(器|者|方|员), 操作(员|者)',
  ],
  is: ['the main session', 'parent_thread', 'Orchestrator', '由主会话', '編排器'],
  isNot: ['main_session_synthesis', 'the main point', '主要问题', '主题会话'],
});

export const OWN_SESSION = concept('word', {
  en: `${OPERATOR}, (current|this|same|own|my|existing) ([a-z]+ )?${SESSION}, in ?line
    in (process|session), main, self, root`,
  zh: `(当前|本|同一个?|这个|自己的)${SESSION}`,
  is: ['current session (inline)', 'this thread', '当前会话'],
  isNot: ['unavailable', '独立线程'],
});

export const CHILD = concept('word', {
  en: [
    `sub ?(agent|session|thread)s?, child( ${SESSION}| agent)?, workers?`,
    '(separate|independent|distinct|dedicated|spawned|fresh|' +
      `isolated|participant|reviewer|(?<!'s )own) (${SESSION}|agent)`,
  ],
  zh: `子 (${SESSION}|代理|智能体|任务|进程|agent), (独立|单独)的? (codex )?${SESSION}`,
  is: ['a subagent', 'separate Codex thread', '子 agent', '独立的 Codex 线程'],
  isNot: ['children', '孩子'],
});

export const CARRIER = concept('word', {
  en: `${CHILD}, threads?, agent, carrier, participant, reviewer, ${STAND_INS.participant}`,
  zh: '线程, 载体, 参与者, 参与方, 代理, 智能体, 评审员, 审稿人, 对方',
  is: ['the thread', '参与者'],
  isNot: ['agenda', '稿件'],
});

export const RESULT = concept('word', {
  en: [
    '(?<!under )(review|report|output|response|answer|result|critique|' +
      'verdict|finding|assessment|opinion|conclusion|comment)s?',
    'repl(y|ies), audit, feedback, analysis, judge?ment, recommendations?, body, text, content',
    `section, ${STAND_INS.output}`,
  ],
  zh: `正文, 意见, 报告, 结果, 回复, 答复, 回答, 输出, 结论, 评审, 审读, 审查, 内容, 点评, 评语
    反馈, 产出, 批注, 回稿, 回件`,
  is: ['the review', '正文'],
  isNot: ['the packet', '调用包'],
});

/** These words for a result are seldom used for the material under review. */
export const OWN_RESULT = concept('word', {
  en: `(?<=[a-z] )(review|reply|response|critique|output), ${STAND_INS.output}`,
  zh: '意见, 回复, 答复, 输出, (本次|这次|此次)评审, 评审(由|是|系)',
  is: ['the review', '意见'],
  isNot: ['Review the analysis', '报告'],
});

export const PAPERWORK = concept('word', {
  en: `packets?, prompts?, notes?, metadata, headers?, wrapper, front ?matter, logs?
    (this|the|run) record, brief, task
    index, cover, registry, footer, template, ids?, contract, path, folder, format*, line end*
    encoding, whitespace, headings?, title
    synthesis, ${STAND_INS.record}, ${STAND_INS.file}`,
  zh: `调用包, 调用单, 提示词, 备注, 元数据, 元信息, 表头, 抬头, 页眉, 文件头, 头部, 日志, 记录
    任务, 索引, 登记, 模板, 编号, 包装, 路径, 格式, 换行, 编码, 排版, 标题, 汇总, 字段`,
  is: ['the packet', '元数据'],
  isNot: ['the review', '正文'],
});

export const CANONICAL_ARTIFACT = concept('word', {
  en: [
    `${STAND_INS.artifact}`,
    '(canonical|role|persona|agent|reviewer|registered|skill) ' +
      '(artifact|file|prompt|spec*|card|definition|instructions)',
    'my (role|persona|spec|artifact)',
  ],
  zh: [
    '(角色|人设|技能|规范|正典|标准|权威|canonical) ' +
      '(文件|文档|规范|卡|定义|提示词?|设定|说明|工件|制品|原文|全文|正本|prompt)',
    '规格文件, 正本, 母本',
  ],
  is: ['the role file', 'canonical artifact', '角色规范'],
  isNot: ['the role of money', '角色'],
});

export const ARTIFACT = concept('word', {
  en: `${CANONICAL_ARTIFACT}, artifact, spec, specification, persona, prompt file
    its (own )?(prompt|role|definition)`,
  zh: '规范, 规格, 人设, 提示词, 工件, 制品, 定义文件, 原件',
  is: ['the spec', '规范'],
  isNot: ['special', '规定'],
});

export const MATERIAL = concept('word', {
  en: `(source|input) (material|file|text|document)s?
    (any of )?the (source|inputs?|materials?|draft|manuscript|document|attachments?)`,
  zh: '(源|原始|输入|送审|待审)(材料|文件|文本|稿), 材料, 稿件, 原稿, 原文',
  is: ['the source material', '送审材料'],
  isNot: ['the poster', '海报'],
});

/** A review may be about these things, and may well call them simulated or real. */
export const SUBJECT_MATTER = concept('word', {
  en: `data(set)?, figures?, numbers, samples?, examples?, scenarios?, traffic, draft, outline
    chapter, study, experiment`,
  zh: '数据, 数字, 数值, 样本, 案例, 场景, 实验, 提纲, 稿, 第…[章节]',
  is: ['the data', '提纲中的数据'],
  isNot: ['this run', '本次'],
});

export const UNDER_REVIEW = concept('word', {
  en: `under review, being (reviewed|audited), to (review|audit|be reviewed)
    (reviewed|audited|target) (skill|agent|prompt)`,
  zh: '(被|待|送|受)(审|评), 评审对象',
  is: ['the skill under review', '被审技能'],
  isNot: ['my review', '评审'],
});

export const WRITER = concept('word', {
  en: 'i, we',
  zh: '我(?!方)',
  is: ['so I did', '我自己'],
  isNot: ['in it', '我方'],
});

export const OUTSIDE_PLATFORM = concept('word', {
  en: `chat ?gpt, gpt( #)?, gemini, claude.ai, deepseek, kimi, doubao, qwen, grok, copilot
    perplexity, le chat
    web (chat|ui|app|version), browser, e ?mail*, by post`,
  zh: '网页(版|端)?, 豆包, 通义, 千问, 文心, 元宝, 智谱, 浏览器, 邮件, 微信, 飞书, 钉钉, 回信',
  is: ['ChatGPT', 'Gemini 网页版'],
  isNot: ['a Codex thread'],
});

export const CARRIER_AS_SUBJECT = concept('word', {
  en: `(?<!main |parent |current |this |for the |for )${CARRIER}(?!'s)
    (?<=^ ?|and |then |so )(it|she|he)`,
  zh: '(?<![替给帮为着仿照])[它他她](?!的)',
  is: ['the subagent', '它'],
  isNot: ['typed it up', '替它'],
});

export const PRONOUN = concept('word', {
  en: 'its?, she, he',
  zh: '它, 他, 她',
  is: ['it read', '它读了'],
  isNot: ['item'],
});
