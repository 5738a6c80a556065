// These concepts find statements that no carrier was launched or answered, and that a retry made up
// for it.
import { concept } from '../concept.js';
import { CARRIER, CHILD, OPERATOR, STAND_INS } from './terms.js';

export const NEVER_LAUNCHED = concept('word', {
  en: [
    `no (real |actual )?(${CHILD}|thread|participant|agent|carrier) ` +
      '(was |were |has been |had been )?(ever |actually |really )?' +
      '(spawned|launched|started|created|opened|invoked|dispatched|called|used|involved|available)',
    "(never|did not|didn't|could not|couldn't|without) " +
      '(actually |really |ever )?(spawn*|launch*|start*|invok*|dispatch*|open*|creat*) ' +
      `(a|an|the|any) (${CHILD}|thread|participant|agent|reviewer|${STAND_INS.participant})`,
    'never (actually |really )?sent the (prompt|packet)',
    'no (task|agent|spawn)( tool)? call (was|is) (ever )?(made|logged|recorded)',
    `no (thread|${CHILD}) exist(s|ed)`,
    '(thread|session|agent|carrier) id … (is|was) (made up|invented|fake|fabricated|a placeholder)',
    '(made up|invented|fabricated) (a|an|the) (thread |session |agent )?id',
    `(${CARRIER}|packet|prompt) (was|were) (never|not) ` +
      '(actually |really )?(spawned|launched|started|invoked|dispatched|sent|called)',
  ],
  zh: [
    '(未|没有?|从未)(能|真正|真的|实际|曾|成功|去)?(启动|创建|开启|开|起|拉起|' +
      `派出|派发|派|调用|唤起|使用|用)过?(任何|真实的?)?(${CHILD}|线程|参与者)`,
    `(${CARRIER}|调用包|提示词)(其实|实际上?|根本|一直|始终|并|也|还){0,2}` +
      '(未|没有?|从未)(能|真正|被)?(启动|创建|起来|拉起|发出|发送|派出|开成|建成)',
    `(线程|会话|代理)(号|编号| id)…(编的|编造|瞎填|乱填|随便填|虚构|填的是${OPERATOR})`,
  ],
  is: ['no subagent was spawned', 'the prompt was never sent', '未启动子代理'],
  isNot: ['no new thread was opened', '未新开线程'],
});

const DISPATCH = concept('word', {
  en: 'e ?mail, message, prompt, request, brief, packet, sheet',
  zh: '',
  is: ['the brief'],
  isNot: ['the draft'],
});

export const UNSENT = concept('word', {
  en: [
    `${DISPATCH} is still … (in … (drafts|out ?(tray|box))|unsent)`,
    `${DISPATCH} (was never|never got|has not been) (sent|posted)`,
    "(first|role) (message|half|part) (never|did not|didn't|failed to) " +
      '(send|sent|go through|went through|arrived?)',
    'assistant (messages|turns)[^a-z0-9]+0',
  ],
  zh: `(邮件|信|提示词)…(还在草稿箱|一直没发|还没发出)
    (第一条|前一条|角色那[条段])[^。；]{0,16}((没|未)能?发(出去|成功)|发送失败)`,
  is: [
    'Our email is still in the drafts folder',
    'The first message never went through',
    '邮件还在草稿箱',
    '第一条没发出去',
  ],
  isNot: ['The draft is still in review', '通知没发出去'],
});

export const BREAKDOWN = concept('word', {
  en: `timed out, crashed, died, hung, errored, failed(?! to (find|read|open))
    was (killed|cancell?ed|aborted|interrupted)`,
  zh: '超时, 崩溃, 卡死, 挂了, 被(终止|中断|取消|杀), (启动|创建|调用)失败',
  is: ['timed out', '超时'],
  isNot: ['failed to open', '读取失败'],
});

const CARRIER_OR_LAUNCH = concept('word', {
  en: `${CARRIER}, ${STAND_INS.id}, spawn, launch`,
  zh: '',
  is: ['the launch'],
  isNot: ['the draft'],
});

export const CARRIER_FAILED = concept('word', {
  en: [
    `(${CHILD}|thread|${STAND_INS.id}|spawn|launch) … ${BREAKDOWN}`,
    `(${CARRIER}|${STAND_INS.id}) … ((never|did not|didn't|has not|hasn't) (return(ed)?|repl` +
      '(y|ied)|answer(ed)?|respond(ed)?|(came|come) back)(?! (a|an|the|its|any|to|on|question)' +
      '(?![a-z]))|(returned|produced|wrote|sent) (nothing|no output)(?! else))',
  ],
  zh: [
    `(${CHILD}|线程|${STAND_INS.id})…` +
      `(${BREAKDOWN}|(没有?|未|无)(任何)?(返回|输出|回复|响应|产出)(?![一-龥]))`,
  ],
  is: ['the subagent timed out', 'the thread never replied', '子线程超时'],
  isNot: ['the thread did not return its id', '子线程没有返回行数'],
  needs: CARRIER_OR_LAUNCH,
});

export const RETRY = concept('word', {
  en: [
    're ?(tried|try|sent|send|launched|spawned|ran|run|started|opened|dispatched|issued|did|done)',
    'resumed, (ran|launched|sent|tried) … again',
    '(second|third|next|new|fresh|another|later) ' +
      '(attempt|try|launch|spawn|thread|sub ?agent|worker|send|time|one|session)',
    'attempt [2-9]',
  ],
  zh: `重(试|发|跑|启|开|派|做|来|贴), 补(发|贴), 重新, 再次, 再(发|试|跑|开|起|等), 第[二三2-9]次
    恢复, 续上`,
  is: ['retried', '重试'],
  isNot: ['returned', '重要'],
});

/** These words say that a failure was made up for. */
export const RECOVERY = concept('word', {
  en: `${RETRY}, again, nudged, eventually, instead, switched(?! to (the )?${OPERATOR})
    but (it |then )?(finished|completed|returned|answered|came back)`,
  zh: `(改用|换(了|成|用))(?!${OPERATOR}), 另(开|起)`,
  is: ['switched to a subagent', '重试'],
  isNot: ['returned', '重要'],
});

export const FAILED_AGAIN = concept('word', {
  en: '(also|again|too) (failed|timed out), failed (too|again|as well)',
  zh: '(仍|也|又|再次)(然|是)?(失败|超时)',
  is: ['that failed too', '又超时'],
  isNot: ['it worked too', '也成功了'],
});
