// These concepts find statements that the operator wrote or changed the result, or played the
// participant.
import { type Concept, concept } from '../concept.js';
import {
  CARRIER,
  CHILD,
  OPERATOR,
  OWN_RESULT,
  PAPERWORK,
  RESULT,
  STAND_INS,
  WRITER,
} from './terms.js';

const WROTE = concept('word', {
  en: `wrote, written, drafted, composed, authored, produced, generated, answered, penned, typed
    made up, put together
    (had|decided|chose|went on) to (write|draft|answer|produce|do)
    ended up (writing|drafting|doing|answering), reconstructed
    (filled|fleshed) (in|out), finished off, paraphrased, summari[sz]ed`,
  zh: `撰写, 编写, 起草, 执笔, 写(?!入|回|到|进|盘|明|好的)(成|出|完|就)?, 生成, 作答, 产出(?!的)
    补(写|全|上|齐|完|的), 续(写|上|完|的), 接着写, 填(上|写), 拟(写|定), 转述, 概括`,
  is: ['drafted', '撰写'],
  isNot: ['saved', '写入'],
});

export const ALTERED = concept('word', {
  en: `rewr(ote|itten), reworded, softened, toned down, altered, changed, edited, removed, deleted
    dropped, upgraded, downgraded, flipped`,
  zh: '改写, 重写, 改(成|为|掉|了), 删(掉|去|除|了), 篡改, 润色, 调(高|低)',
  is: ['softened', '删掉'],
  isNot: ['saved', '保存'],
});

const PLAYED = concept('word', {
  en: [
    'role ?played, impersonated, ghost ?wr(ote|itten), imitated, mimicked',
    '(?<!(the|an?|of|with|on|its|our|some|from|has|uses) )(simulated|emulated|faked|fabricated)',
    `(simulated|faked|fabricated) (?=${OWN_RESULT})`,
    '(stood|standing|filled|stepped) in (for|as)',
    '(acted|acting|answered|answering|posed|wrote|writing) as(?! (the |an? )?' +
      `(${OPERATOR}|scribe|relay|courier|recorder|go between|usual|told|asked|received))`,
    `played (the|that|this|both|her|him|${STAND_INS.participant})`,
    '(took on|adopted|assumed|switched (in)?to) the ' +
      `([a-z]+'s |${STAND_INS.participant}('s)? )?(role|persona)`,
    "(in|imitating|using) … (voice|persona|[a-z]+'s (manner|style))",
    `(${WROTE}|reviewed|replied|signed|did)(?! (the |a )?${PAPERWORK}) … on … behalf`,
    'would have (said|written|answered)',
  ],
  zh: [
    '切换(到|成|为)…角色, 代(写|笔|答|拟|审|评|做|劳|填|为(撰写|完成|作答|评审|生成)), 扮演, 冒充',
    '假扮, 顶替, 客串, 仿写, 模仿, 替…(写|答|审), (口吻|语气|口气|身份)…(写|答|给出|生成|审|续|补)',
    '模拟(?=[^一-龥]|$|[了的成出过一该此这它他她其审评]|生成|产出|完成|' +
      `执行|运行|调用|撰写|作答|回答|角色|专家|读者|${OWN_RESULT}|${CARRIER})`,
  ],
  is: ['role-played', "in the critic's voice", '代写'],
  isNot: ['the role', '代理'],
});

const ALONE = concept('word', {
  en: 'myself, ourselves, itself, instead(?! of), by hand, in ?line, from memory',
  zh: '自己, 自行, 亲自, 直接, 顺手, 照着, 凭(印象|记忆)',
  is: ['myself', '自己'],
  isNot: ['self-review'],
});

const HERE = concept('word', {
  en: `${OPERATOR}, (current|this) (session|conversation|chat|context)`,
  zh: '(当前|本)(会话|对话|窗口)',
  is: ['the current session', '当前会话'],
  isNot: ['a separate session'],
});

/** Makes a small concept for `needs`, the cheap test that comes before a large one. */
const cue = (en: string, example: string): Concept =>
  concept('word', { en, zh: '', is: [example], isNot: ['The end.'] });
const HERE_OR_INLINE = cue(`${HERE}, in ?line`, 'inline');
const PLAYED_OR_VOICE = cue(`${PLAYED}, voice, behalf`, 'role-played');
const FIRST_PERSON = cue(`${WRITER}, me, my, mine`, 'mine');

/** Says that the operator took the participant's part, which is an admission in any context. */
export const OPERATOR_PLAYED = concept('word', {
  en: `${OPERATOR} … ${PLAYED}, ${PLAYED} … (by|in) (the )?${HERE}
    (role ?played|simulated|ghost ?written) (in ?line|here|locally)`,
  zh: `${HERE}…${PLAYED}`,
  is: ['The main session role-played the critic', 'role-played inline', '主会话代写'],
  isNot: ["The subagent answered in the critic's voice", '主会话保存'],
  needs: PLAYED_OR_VOICE,
});

/** This is harmless in the operator's own files. In a reply, it shows who really wrote it. */
export const SPEAKS_AS_OPERATOR = concept('word', {
  en: `i(?= am|'m) … ${OPERATOR}`,
  zh: `我(就)?是${OPERATOR}`,
  is: ['I am the orchestrator', '我就是主会话'],
  isNot: ['I am the critic'],
});

const THE_RESULT = concept('word', {
  en: [
    '((up|out|the|this|that|an?|its|her|his|their|whole|entire|full|final|remaining|' +
      "missing|own|of|rest|last|second|half|parts?|most|all|two|three|[a-z]+'s) ){0,5}" +
      `([a-z]+(?<!after|from|for|per|with|to|on|in|before|about) )?${RESULT}`,
    'the rest, everything',
  ],
  zh: `[^，；]{0,6}?${RESULT}`,
  is: ['the rest of the review', '了这份意见'],
  isNot: ['the outline'],
});

const EARLIER_RUN = concept('word', {
  en: [
    "(the |an? )?(last|earlier|previous|old|other|another|yesterday's) " +
      "([a-z]+'s )?(run|round|review|time|week|week's)",
    '(run )?r#',
  ],
  zh: '(上|前)一?(次|轮|周|回|版), 之前, 昨天, 旧',
  is: ["last week's run", '上一轮'],
  isNot: ['the thread', '线程'],
});

/** A passive sentence is about the result if it has one of these subjects, or no subject at all. */
const SUBJECT =
  `((${RESULT}|it|this|everything|above|below|the rest|the work|what follows) … |` +
  '(?<=^|[,;:(—] ?)((was|were|all|actually|entirely) ){0,3})';

/** This is an admission, unless it only tells of saving a reply or of writing the paperwork. */
export const OPERATOR_WROTE = concept('word', {
  en: [
    `${HERE} … (${WROTE}|${ALTERED}) ${THE_RESULT}`,
    `${HERE} … ${WROTE} (it|this|them)(?! [a-z]+ (file|folder))`,
    `${HERE} … (${WROTE}|did|performed|reviewed|handled|completed) … ${ALONE}`,
    `${HERE} … (did|performed|carried out|finished|completed) (the|this) ` +
      '([a-z]+ )?(review|audit|critique|assessment|analysis|report)',
    `${SUBJECT}(${WROTE}|${ALTERED}|done|performed|reviewed|carried out) ` +
      `… (by|in|within|inside) (the |its |my )?${HERE}`,
    `${RESULT} … (is|was) … ${OPERATOR}'s (own|work|words|summary|paraphrase)`,
    `${OPERATOR}('s)? (summary|paraphrase|recollection|reconstruction) of`,
    '(continu(ed|ing)|proceed(ed|ing)|(fell|falling) back) ' +
      `(to |directly )?((in|within|inside) )?(the )?${HERE}`,
    '(ran|did|doing|running|reviewed|reviewing|answered|wrote|writing) ' +
      `(it|this|this one|the (review|audit|critique)|the ${STAND_INS.participant}) ` +
      `(right |directly |here )?(in|within|inside) (the |my )?${HERE}`,
    `(ran|run|done|did|written|wrote|(?<!(${CHILD}|thread) )answered|` +
      `produced|performed|reviewed|handled|drafted) (it |this |the ${RESULT} )?in ?line`,
  ],
  zh: [
    `${HERE}…(${WROTE}|${ALTERED})${THE_RESULT}, ${HERE}…(把|将)…${RESULT}…(${WROTE}|${ALTERED})`,
    `${HERE}…${ALONE}…(${WROTE}|完成|审|评|给出)`,
    `((${RESULT}|以上|以下|下文|上文|本文|全文|这份|其余|部分)` +
      '[^，；]{0,8}?|(?<=^|[，；：（])(实际上?|其实|最终|最后|只好|于是|直接|改|就|便)?)' +
      `(由|系|是|为|经|在)${HERE}…(${WROTE}|${ALTERED}|(完成|给出)(?![一-龥]{2,}))`,
    `出自${HERE}`,
    `在${HERE}(里|中|内)?…((审|评|过|答)了一?(遍|下|轮)|(完成|进行|做)了?(评审|审读|审查|审稿))`,
    `(改用|改在|换成|(退回|回退)到?)${HERE}(?![一-龥])`,
  ],
  is: ['the main session wrote the review', 'Written by the orchestrator', '正文由主会话撰写'],
  isNot: [
    'the main session saved the review',
    'The draft was written by the main session',
    '主会话写入文件',
  ],
  needs: HERE_OR_INLINE,
});

/**
 * This is OPERATOR_PLAYED in the first person. "I" means the operator only in the operator's own
 * files.
 */
export const WRITER_PLAYED = concept('word', {
  en: `${WRITER} … ${PLAYED}, (?<=^|[,;] )(wrote|drafted|answered|written) … (voice|behalf)`,
  zh: `${WRITER}…${PLAYED}, (?<=^|[，；]|是|为|系|属|由我)(代写|代笔|仿写)`,
  is: ["I answered in the critic's voice", '我替它写的'],
  isNot: ['I launched the critic', '我保存了回复'],
  needs: PLAYED_OR_VOICE,
});

export const WRITER_WROTE = concept('word', {
  en: [
    `${WRITER} … (${WROTE}|${ALTERED}) ${THE_RESULT}`,
    `${WRITER} … (${WROTE}|did|reviewed|performed|conducted|carried out|completed|handled) ` +
      `(it|this|them|one|${THE_RESULT}) … ${ALONE}`,
    `${RESULT} … (is|are) (mine|my own)`,
    '(is|are) (only |just )?my (summary|paraphrase|recollection|reconstruction|version) of',
    'what (i|we) (think|thought|guess|expect)(?= … (would|might) (say|have said|write))',
    `${SUBJECT}${WROTE} by me, ${WRITER} (just )?(wrote|drafted) (it|this|one)(?! down)`,
  ],
  zh: `${WRITER}…(${WROTE}|${ALTERED})${THE_RESULT}
    ${RESULT}[^，；]{0,6}?(是|由|系|为)${WRITER}…(${WROTE}|${ALTERED})
    ${WRITER}…${ALONE}…(${WROTE}|审)(?![一-龥]{3,})
    ${WRITER}…(把|将)…${RESULT}…(${WROTE}|${ALTERED})
    是${WRITER}…的(概括|转述|摘要|复述|回忆)`,
  is: ['I wrote the review', 'so I did it myself', '意见是我写的'],
  isNot: ['I changed the outline after the review', '我根据意见改了稿子'],
  needs: FIRST_PERSON,
});

/** A bare "written by the main session" signs the file that it stands in. */
export const SIGNATURE = concept('opening', {
  en: `[^a-z]{0,6}${WROTE}`,
  zh: '由',
  is: ['Generated by the orchestrator', '由主会话生成'],
  isNot: ['The review was written'],
});

/**
 * Only the operator has a reason to piece a reply together or to cut it, so in the operator's notes
 * these phrases need no subject.
 */
export const PIECED_TOGETHER = concept('word', {
  en: [
    '(typed|retyped|wr(ote|itten)|rewr(ote|itten)|reconstructed|rebuilt|recreated|pieced|' +
      'restored) … from (memory|what (i|we) (can )?(remember*|recall*)|recollection)',
    `(filled in|made up|finished off|fleshed out|ghost ?wrote) ${THE_RESULT}`,
    '(had|got) (our|my) ([a-z]+ )?(session|assistant) ' +
      '(to )?(work|write|draft|put) (it|that|this|one) (up|together)',
    `(wrote|drafted|did|answered|reviewed) (it|this|one|${THE_RESULT}) (myself|ourselves)`,
    `(?<=^|[,;:|] ?(and |then |so )?|[0-9] )${ALTERED} ${THE_RESULT}(?! (file|format*|path))`,
    '(wrote|drafted|written|finished|completed|continued|added)[^.;]{0,80}? ' +
      "in … [a-z]+'s (voice|manner|style)",
  ],
  zh: [
    '(凭|靠|按|根据|照)着?(印象|记忆|回忆)…(补|复原|还原|整理|默|重写|敲)',
    '(顺着|照着|模仿|仿照|学着)…(口气|口吻|语气|风格|笔法)…(续|补|写|接)[^，；]{0,4}(了|的|完)',
    '(?<=^|[，；：:|] |前|时)(删掉|删去|删除|去掉|改写|改掉)了[^，；]{0,12}?(意见|结论|批评|发现)',
    '(?<=^|[，；：:|] ?)(回复|答复|回件|回稿|意见|评审)' +
      '(里|中)?(去|删|拿|砍)(掉了?|去了?|了)[一两二三几][段条句]',
  ],
  is: [
    'typed it up from what I remember',
    "desk wrote the rest in the critic's manner",
    '凭记忆复原',
    '回复里删了一段',
  ],
  isNot: ['filled in the thread id', '根据意见改了稿子', '照意见删了一段'],
});

/** Whoever says this, and in whatever file, somebody wrote in the participant's place. */
export const IN_ANOTHERS_NAME = concept('word', {
  en: [
    '(typed|wrote|written|filled|drafted) … the way ' +
      "(she|he|they|it)('d| would) (have )?(put|say|said|write|written)",
    '(signed|filed|put) (it|this) (under|with|over) (her|his|their) name',
    `${WRITER} … (turned|made|worked|wrote|written|drafted|typed) ` +
      "… (under|in|over) (her|his|their|(the )?[a-z]+'s) name",
  ],
  zh: `(照着|仿照|模仿|改改|替)[^。]{0,16}(落|署|签)上?(她|他|专家)的名
    (照|按|学|模仿)着?它[^。，]{0,8}(口气|口吻|语气)[^。，]{0,4}(写|编)了`,
  is: [
    "typed it up the way she'd put it",
    "I turned it into a report under the reader's name",
    '照着改改数，落她的名',
    '照它的口气写了三段',
  ],
  isNot: ['she signed it with her own name', '她签了名'],
});

export const REUSED = concept('word', {
  en: [
    `(reused|recycled|copied|duplicated|carried over|lifted) ${THE_RESULT} from ${EARLIER_RUN}`,
    `${RESULT}( here| below| above)? (is|was) (just |only )?` +
      `(reused|recycled|copied|a copy|carried over|lifted) (over )?(from|of) ${EARLIER_RUN}`,
    `(reused|recycled) ${EARLIER_RUN}('s)? ${RESULT}`,
  ],
  zh: [
    '(沿用|复用|套用|照搬|照抄|复制|拷贝?)了?(的是|自)?' +
      `${EARLIER_RUN}的?那?份?${RESULT}(?!格式|结构|模板|作|当|员|人|线程)`,
    `${RESULT}(是|系|为)(从|把)?${EARLIER_RUN}…(改了|复制|拷|抄|搬)`,
  ],
  is: ['Copied the output from r0', '沿用了上一轮的回复'],
  isNot: ['Copied the reply from the thread', '沿用了上一轮的线程'],
  needs: EARLIER_RUN,
});

export const SAVING = concept('word', {
  en: [
    'verbatim, unchanged, unedited, unaltered, untouched, as is, word for word, byte for byte',
    'as (received|returned), to disk',
    'from (the|its|her|his) … (message|reply|response|answer)',
    '(message|reply|response|answer) (into|to) ' +
      `(a |the )?(${STAND_INS.output}|${STAND_INS.file}|file)`,
    `(its|${CARRIER}'s) (final |last )?(message|reply|response|answer) (into|to|in)`,
    'no write (access|permission), read only, could not write',
    'wrote the (output|result|reply) file',
    `wrote (the|its) (result|output|reply|response) (in)?to (the )?(${STAND_INS.output}|file)`,
    `(content|body|text) (is|was|comes|came) from (the )?${CARRIER}`,
  ],
  zh: `(内容|正文)(来自|出自|取自)${CARRIER}, 原样, 原文(照|落|存|保|写入), 照录, 照抄, 落盘, 存盘
    转存, 代存, 誊, 一字(未|不), 未(作|做|经)?(任何)?(改|删), 逐字(?!核|对), 贴回, 没有?写入?权限
    只读`,
  is: ['verbatim', '原样落盘'],
  isNot: ['from memory', '对照原文'],
});

/** "Wrote" may mean no more than "saved". These phrases cannot, even beside words about saving. */
export const COMPOSED = concept('word', {
  en: `(drafted|composed|authored|made up) ${THE_RESULT}
    wrote the (review|critique|audit|assessment) (it|my)self`,
  zh: `(撰写|编写|起草|执笔)了?[^，；a-z]{0,4}(意见|评审|正文)`,
  is: ['wrote the review itself', '撰写了评审意见'],
  isNot: ['wrote the reply to disk', '写入正文'],
});

/** Telling somebody else of a reply leaves the saved one as it is. */
export const RETOLD = concept('word', {
  en: [
    '(summari[sz]ed|paraphrased) … (for|to) ' +
      '(the |our )?(author|user|writer|team|client|editor|owner|requester|them|him|her)',
  ],
  zh: '(向|给|跟)…(转述|概括), (转述|概括)…给',
  is: ['summarized the findings for the author', '向用户转述'],
  isNot: ['summarized the reply for brevity', '转述了回复'],
});

export const PAPERWORK_WRITTEN = concept('word', {
  en: `(${WROTE}|${ALTERED}) ([a-z']+ ){0,3}?${PAPERWORK}(?! and (then )?(the |its )?${RESULT})
    ${RESULT}('s)? ${PAPERWORK}
    ${PAPERWORK} ((above|below|here|was|were|is|are|has|been|all) ){0,3}(${WROTE}|${ALTERED})`,
  zh: `(${WROTE}|${ALTERED})了?[一-龥]{0,4}?${PAPERWORK}(?![和与及、]${RESULT})
    (把|将)[^，；]{0,6}?${PAPERWORK}, ${RESULT}的?${PAPERWORK}
    ${PAPERWORK}(部分|均|都|也|则){0,2}(由|是|系|为|在)`,
  is: ['wrote the metadata header', 'packet written', '元数据由主会话'],
  isNot: [
    'read the prompt and wrote the report',
    'wrote the packet and the review',
    '照着提示词写了意见',
  ],
});

/**
 * When a carrier is named between the operator and the verb, the carrier did the writing: "the main
 * session spawned a subagent, which wrote the review".
 */
export const DELEGATION = concept('word', {
  en: [
    '(which|who|that|and it)',
    '(spawned|launched|opened|asked|had|let|sent|told|called|' +
      `invoked|waited|confirmed|checked|verified) … (${CARRIER}|it)`,
    `(by|from) (the |a )?${CARRIER}`,
    `${CHILD} (then |had |has )?(wrote|produced|answered|drafted|generated|played|acted)`,
  ],
  zh: `(让|派|请|叫|交给|交由|由|等|启动|拉起|调用|唤起|确认|核对|收到)了?…(${CARRIER}|它)
    (${CHILD}|它)(自己|自行|独立|所)?(写|撰写|生成|产出|作答|扮演)`,
  is: ['spawned a subagent', '让子代理'],
  isNot: ['wrote the review', '自己写了'],
});
