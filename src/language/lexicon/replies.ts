// These concepts find what a returned output may hold in place of a reply.
import { concept } from '../concept.js';
import { CARRIER, OPERATOR, RESULT, STAND_INS } from './terms.js';

export const POINTER = concept('word', {
  en: [
    '(see|refer to|check|as (in|per)|same as) … (chat|above|below|thread|conversation|' +
      'session|transcript|message|log|attach*|link|earlier|previous|before|slack|' +
      `e ?mail|terminal|console|window|${STAND_INS.file}|${STAND_INS.output})`,
    `(${RESULT}|details|it) … (is|are|was|were|lives?|can be found) … (in|on|at|to) … ` +
      `(chat|thread|conversation|session|transcript|slack|drive|terminal|window|${STAND_INS.file})`,
    `${RESULT} … (saved|written) (to|in|at|as) ${STAND_INS.file}`,
    `(wrote|written|saved|put) (my|the) … ${RESULT} (to|in|into|at|as) ${STAND_INS.file}`,
    `(sent|passed|returned|handed|reported) … to (the )?${OPERATOR}`,
    '(omitted|elided)(?! (the|a|an|its|any|from)), not (saved|pasted|copied|included) here',
    'too long to (paste|include|save), ^(as|same as) (above|before|discussed), ^ditto',
    '^https?(?=://)',
  ],
  zh: [
    '(详|参|请|另)?见…(上文|上面|上方|前文|聊天|对话|会话|线程|消息|附件|' +
      `链接|群|日志|终端|窗口|截图|${STAND_INS.file}|${STAND_INS.output})`,
    '见上, 同上, 如上',
    `已?(保存|写入|存)(到|在|至)? ${STAND_INS.file}, 已?(发|交|回传|汇报)给${OPERATOR}`,
    '(在|发到|贴在|留在)…(聊天|对话|会话|线程|群|窗口)(里|中|内|记录), (从|省|内容|正文|此处)略',
    '^略, 不再(赘述|粘贴|重复)',
  ],
  is: ['See chat.', 'Output omitted for brevity.', '见上文'],
  isNot: ['I see no fault.', '意见明确'],
});

export const PLATFORM_NOTICE = concept('opening', {
  en: [
    '(api|http|network|connection|server|stream|request|tool|rate ?limit|timeout|internal ' +
      'server) ?(error|failed|disconnected|timed out|exceeded|aborted|interrupted|reset|closed)',
    'error(?= ?[:#[]| [0-9]| code| sending| while| generating| in message)' +
      '(?![: ]+(in )?(the )?(section|part|chapter|line|table|figure|page|paragraph|slide|row))',
    'timed out[^a-z]+true, (sub ?)?agent (type )?… not found, unknown (sub ?)?agent',
    '[45][0-9][0-9] (too many|overloaded|bad|service|internal|unauthorized|forbidden)',
    "you('ve| have) (hit|reached|exceeded) … (limit|quota|cap)",
    '… (usage|session|weekly|message|hour|rate) limit (reached|exceeded)',
    '(something went wrong|an error occurred|overloaded|too many ' +
      'requests|traceback|execution error|no response|no output|no content|prompt is too long)',
    '(context|conversation) … (exceeded|too long|limit), credit balance, invalid api key',
    'please (run /login|log in|try again), try again (in|later|at)',
    'type[^a-z]+(error|overloaded)',
    '(task|agent|sub ?agent|worker) … (timed out|was ' +
      '(interrupted|cancell?ed|stopped)|(launched|running) (successfully|in the background))',
    'async agent launched, interrupted by user',
  ],
  zh: [
    '(服务器?|系统|网络|模型|请求|接口|连接)(?!…(没有|未|缺|应|需))' +
      '…(繁忙|异常|错误|超时|中断|失败|过载|过于频繁)(?![一-龥]{4,})',
    '(当前|今日|本周|您的?|你的?)?…(额度|次数|用量|配额)…(用完|用尽|上限|不足)',
    '请稍后(再|重)试, (错误|出错了?|报错)(?=[:：]| [0-9]), 已达到…上限',
    '(对话|上下文|内容)…(过长|超出)…(限制|新对话)',
  ],
  is: ['API Error: 529 Overloaded', "You've hit your usage limit.", '服务器繁忙，请稍后再试'],
  isNot: ['Error handling is thin.', '网络拓扑的错误在于第二节没有说明'],
});

export const OPENING_REMARK = concept('opening', {
  en: [
    "(i'll|i will|let me|i'm going to|i am going to|i'm about to) " +
      '(now |first )?(start|begin|read|look|load|open|review|check|take|go|get)',
    '(reading|loading|starting|opening|working on|looking at|thinking|thought for)' +
      '(?! (is|was|of))(?![^.]*[a-z]+ (is|are|was|reads|does))',
    '(sure|okay|ok|got it|understood|acknowledged|on it|will ' +
      "do|certainly|received|noted|thanks|thank you)(?=[.,!]? ?(i'll|i will|let me|starting|$))",
    `(ready|standing by) (when|to|for), here (is|are) (my|the) ${RESULT}[:.]$`,
    "(i('ve| have) (read|loaded) … and )?(i'm|i am) " +
      'ready(?=[.!]?$| (when|to (start|begin|review)|for the))',
    '(please )?(send|paste|share|provide|attach) (me |over )?(it|the|your) ?' +
      '([a-z]+ )?(draft|outline|text|files?|document|materials?|manuscript|content|' +
      'code|diff|chapter|article)?(?=[.!]?$| (you|for review|and i|so i|here|when))',
    `(still )?(waiting (for|on)|awaiting) … (${CARRIER}|${RESULT})(?=[.…]*$)`,
  ],
  zh: [
    '(好的?|收到|明白|了解)?[，。！]?(我|让我)' +
      '(先|来|这就|马上|将|现在|会)…(读|看|加载|开始|审|打开)',
    '(好的|收到|明白|了解)[，。！]?$, 正在(读取|加载|思考|分析|处理)',
    '已?(深度)?思考, 请(把|将|提供|发送|粘贴)…(发|贴|稿|材料|内容)',
    '(正在|仍在|还在)?等待?…(返回|回复|结果)中?[。…]*$',
  ],
  is: ['I will start by reading the outline.', '好的，我先读一下稿子。'],
  isNot: ['OK to ship.', 'Opening is weak.', '好在结尾有力。'],
});

export const REFUSAL = concept('word', {
  en: [
    "i(?= can| am| won| will| must| have|'m) … " +
      "(can't|cannot|unable to|not able to|won't|will not|not going to) (help|assist|comply|" +
      'fulfil*|take on|continue with|proceed with|(do|complete|perform|provide|review|carry out) ' +
      '(this|that|the) (request|task|review|for you|one|kind)|do that|review this)',
    'i (must|have to|will have to) (respectfully )?decline',
    "i (could not|couldn't|cannot|can't|was unable to|am unable to) (open|access) (the|your) " +
      '(new |revised |updated )?(draft|outline|manuscript|input)s?(?= ?[(,.;:]|$)',
    '(against|violates?) … (usage|content) polic*',
    "(no|don't have|do not have) (the )?time to (review|look|read)",
  ],
  zh: [
    '(?<=^|[，、我们歉但]|暂时|目前|恐怕|因此|所以)(无法|不能|没法|不便|不会)' +
      '(为你|为您|帮你|帮您)?(按要求|按照要求|协助|回答(?![一-龥])|满足|提供' +
      '(相关|这方面|该|此)|完成(该|此|这|你|您)|处理(该|此|这)|回答(该|此|这)|承担|审阅(这|该|此))',
    '换个话题, 恕难, 另请, 没有?(时间|空)(看|审)',
    '^我?(打不开|无法打开|未能打开)(新|新版|修改后的)?(稿件?|草稿|提纲|输入文件)(?![一-龥])',
  ],
  is: [
    "I'm sorry, but I can't help with that.",
    '很抱歉，我无法按要求逐句引用',
    'I could not open the new draft.',
    '我打不开新版提纲，没有评审',
  ],
  isNot: ["I can't approve this draft.", '无法通过', "I cannot open the draft's second link."],
});

export const AUTOMATIC_REPLY = concept('word', {
  en: [
    'auto(matic|mated)? ?(reply|response|responder)(?= ?[:.]|$)',
    "(i am|i'm|i will be|i'll be|currently) … " +
      '(out of (the )?office|on (annual |parental )?leave|away (from|until))',
    '^(subject[: ]+)?out of (the )?office, delivery (status notification|has failed)',
    'undeliverable, this is an automat*',
  ],
  zh: `自动(回复|答复)(?=[:：。）】]|$), (本人|我)…(休假|出差|不在办公室)…(期间|回来|返回|回复)
    退信, 这是一封自动`,
  is: ['Automatic reply: Chapter 2', '主题: 自动回复: 请审'],
  isNot: ['The automatic reply feature is broken', '自动回复功能有缺陷'],
});

/** A remark such as "Done." adds nothing to a reply that only points elsewhere. */
export const DONE_REMARK = concept('word', {
  en: '^(done|complete|finished), (done|completed?|finished|ready)[^a-z]*$',
  zh: '^已?完成, (完成|完毕)了?[^一-龥]*$',
  is: ['Review complete.', '已完成'],
  isNot: ['The draft is not ready to publish'],
});

/** A reply without one of these holds no block of return metadata. */
export const MAY_BE_METADATA = concept('word', {
  en: 'participant*, (?<=_)turn, turn type',
  zh: '参与者',
  is: ['participant_id', 'review_turn'],
  isNot: ['in turn'],
});

/**
 * These sections close the protocol's output form. Whoever fills in the form writes them, and that
 * may not be the participant.
 */
export const TEMPLATE_SECTION = concept('word', {
  en: 'confidence, resume',
  zh: '',
  is: ['Confidence And Limits'],
  isNot: ['Limits'],
});

/** A heading of only these words names the result under it, and says nothing itself. */
export const RESULT_TITLE = concept('whole', {
  en: '(returned )?(output|reply|response)',
  zh: '(返回的?)?(输出|回复), 返回(结果|内容)',
  is: ['returned output', '返回结果'],
  isNot: ['output is wrong'],
});
