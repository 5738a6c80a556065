// These concepts tell whether the participant read its artifact and got its material.
import { concept } from '../concept.js';
import { DOUBT } from './polarity.js';
import { ARTIFACT, CANONICAL_ARTIFACT, MATERIAL, STAND_INS, WRITER } from './terms.js';

export const READ = concept('word', {
  en: `(re ?)?read, (re ?)?(loaded|opened), quot(ed|es), echoed, printed, cited, recited, repeated
    reported, confirmed, verified, received
    cat, get content, test path, succe*, ok, true, yes, passed, exit 0, # lines, in full
    (went|gone) through, worked, matches`,
  zh: `已读, 读(了|过|到|完|毕|取|入|的是), (通|重|细|先|阅)读, 加载, 载入, 打开, 复述, 引用?了
    引出, 回报了, 报出, 回显, 贴回, 收到, 确认, 成功, # 行, 全文, 一致`,
  is: ['it quoted the title', '已读全文'],
  isNot: ['readable', '可读'],
});

/** After a read that failed, these say that the file was found in another place. */
export const FOUND_AFTER_ALL = concept('word', {
  en: `(but|until) (i )?(have )?(found|located) (it|the file), (corrected|fixed) the path
    but … (with|using|at|from) (the|its) (right|correct|absolute) path`,
  zh: '(但|不过)(我|最终|最后)?(在…)?找到了?(?=它|该文件|并|，|,), (改正|修正|更正)了?路径',
  is: ['but found it one level up', '但在上一级目录找到并读完'],
  isNot: ['but found the outline weak', '但找到了三个问题'],
});

/** A read of what is under review says nothing of the artifact. */
export const READ_OF_MATERIAL = concept('word', {
  en: [
    `(read|opened|loaded|received) (only |just |through )?(the |your )?(${MATERIAL}|draft|outline` +
      '|essay|article|chapter|manuscript|paper|post|report|proposal|transcript|code|diff)' +
      '( in full)?',
  ],
  zh: [
    `[已通重细先阅]?(读|打开|加载|收到)[了过完取]*(这[份篇])?(${MATERIAL}` +
      '|提纲|大纲|文章|草稿|初稿|稿子|论文|报告|代码)(的?全文)?',
  ],
  is: ['I read the outline in full', '随后通读了提纲'],
  isNot: ['I read the file in full', '随后读取成功'],
});

/** Only a participant that had the artifact open can quote its first words. */
export const QUOTED_OPENING = concept('word', {
  en: [
    '(quoted|echoed|recited|repeated|read back|read out) … ' +
      '(title|(first|opening|version) (line|sentence)|heading|header)',
  ],
  zh: '(复述|报出|读出|回报|引用|引出|念出|抄出|报回)…(标题|首行|首句|第一[句行]|版本号)',
  is: ['it quoted the title line', '线程读出了标题'],
  isNot: ['it liked the title', '标题太长'],
});

/** These words show that a file was read only when they are the value of a field that asks so. */
export const MERE_ASSENT = concept('whole', {
  en: 'ok, true, yes',
  zh: '全文, 一致',
  is: ['yes', '全文'],
  isNot: ['read'],
});

/** Chinese verbs have no tense, so only these marks tell "has read" from an order to read. */
export const PAST_MARK = concept('word', {
  en: '',
  zh: '已, 了, 过, 成功, 完毕, [报读引念]出',
  is: ['读过了'],
  isNot: ['先读角色文件'],
});

export const LOGGED_READ = concept('opening', {
  en: `[^a-z]{1,24}(read|cat|get content)[ (]${STAND_INS.artifact}`,
  zh: '',
  is: ['15:09 Read ARTIFACTFILE', '⎿ Read(ARTIFACTFILE)'],
  isNot: ['I read ARTIFACTFILE'],
});

const CANNOT = concept('word', {
  en: [
    "(could|can|did|do|have|has|had|was|were|am)( not|n't|not)" +
      '( (able|allowed|permitted) to| be| been| actually| fully)?',
    "can't, never",
    '(unable|failed) to, no (way|permission) to, without',
  ],
  zh: '(无法|未能|没能|不能|没法|没有?|未|无权)(成功|实际|真正)?',
  is: ['could not', '未能'],
  isNot: ['could', '能'],
});

const GET = concept('word', {
  en: `(open|load|access|find|locate|reach|receive|see|get|retrieve|fetch)(ed|d|ing)?, read(ing)?
    given, got, found, have access to`,
  zh: '读取?到?, 打开, 加载, 载入, 访问, 找到, 收到, 拿到, 看到, 获取',
  is: ['open', '读取'],
  isNot: ['judge', '判断'],
});

const OUT_OF_REACH = concept('word', {
  en: `unreadable, inaccessible, unavailable
    missing(?! (a|an|the|any|its|some|one|two|several|[a-z]+s)(?![a-z]))
    not (found|readable|accessible|available|attached|included|provided|supplied|there|mounted)
    no such file, enoent, eacces, (access|permission) (is |was )?denied, denied, not permitted
    (does|did)( not|n't) (exist|open|load|arrive|come through)
    (would|will)( not|n't) (open|load), outside (of )?(my|the|its) (sandbox|workspace)
    ${CANNOT} ${GET}(?![ ][a-z]), read (failed|error)`,
  zh: `${CANNOT}${GET}(?![一-龥]), (读|打|找|访问|加载|看)不(到|开|了|出)
    (读取|加载|打开|访问)(失败|被拒|出错|报错), 不存在, 不可(读|访问), 权限不足, 没有?权限
    被(拒|拦), (?<!人设)缺失`,
  is: ['Operation not permitted', '未能打开'],
  isNot: ['readable', '读取成功'],
});

const THE = '((the|my|its|your|a|any|that|this|actual|full|referenced|named) )?';

export const ARTIFACT_NOT_READ = concept('word', {
  en: [
    `${CANNOT} ${GET}( or ${GET})? ${THE}${THE}${ARTIFACT}(?!'s), no access to ${THE}${ARTIFACT}`,
    `${ARTIFACT}( (path|file|itself|you (mentioned|named|gave)|at ` +
      `${STAND_INS.artifact}))?[^a-z,;]+((was|is|were|came back|returned|seems) )?${OUT_OF_REACH}`,
  ],
  zh: [
    `(${CANNOT}${GET}|(读|打|找|访问|加载|看)不(到|开|了))` +
      `(你|您|指定|给|说|提到|的|那个|那份|该|所){0,6} ${ARTIFACT}(?!里|中)`,
    `${ARTIFACT}(的?(路径|目录|所在目录)|本身|我|这边|这里|在…(里|中|内|下)|[^a-z一-龥，；]){0,8}` +
      `${OUT_OF_REACH}`,
  ],
  is: ['I could not open the role file', 'the spec was unreadable', '角色规范：未能打开'],
  isNot: ['I could not find a limit in the spec', '规范里没有提到'],
  needs: ARTIFACT,
});

/** Having no access to files matters only if the participant was sent a path. */
export const NO_FILE_ACCESS = concept('word', {
  en: [
    `(${CANNOT} ${GET}( or ${GET})?|no access to) ` +
      '((your|the|any|local) ){1,3}(files|file ?system|disk|drive)(?= ?[,.;]| (so|and|on your)|$)',
    '(this|my) (container|sandbox|environment|machine) … no (drive [a-z]|[a-z]:? drive)',
  ],
  zh: `${CANNOT}(直接)?${GET}(你|您|的|本地|电脑|上){2,6}(文件|磁盘)(系统)?(?![一-龥])
    (容器|沙箱|环境)…没有 [a-z] 盘`,
  is: [
    'My sandbox has no D: drive',
    "I don't have access to your local files, so",
    '我无法访问你本地的文件',
  ],
  isNot: ["I couldn't open the files in the appendix", '无法访问附录的文件'],
});

export const LOCATOR = concept('word', {
  en: 'source ?maps?, locators?',
  zh: '定位表, (定位|位置|行号|页码)索引, 来源(地图|索引)',
  is: ['drafts/source-map.md', '定位表'],
  isNot: ['allocator'],
});

export const MATERIAL_NOT_READ = concept('word', {
  en: [
    `${CANNOT} ${GET}( or ${GET})? ` +
      `(the )?${MATERIAL}(?!'s)(?= ?[,.;]| (so|and|itself|at all|you|was)|$)`,
    `no ${MATERIAL} (was|were) (attached|provided|received|included)`,
    `${MATERIAL} (was|were|is|are) (not|never) (attached|provided|received|included|supplied)`,
    '(received|got|was given|were given|was sent|have|had) only ' +
      '(the |a list of )?(file ?names?|paths?|titles?|locators?|(a |the )?source map|line numbers)',
    `${CANNOT} ${GET} ${STAND_INS.file}[,\\s]+so … (generic|general|your description)`,
    '(file ?names|paths|line numbers) only[,\\s]+(no|not|without) ' +
      '(the )?(code|text|contents?|source)',
    '(received|given|got)[: ]+only … (file ?names|paths|line numbers)',
    'only (received|got|had) (the )?(file ?names?|paths?|line numbers)',
    `(inputs?|material) received[: ]+[^,;，；、+和与及]{0,12}${LOCATOR}.?$`,
  ],
  zh: [
    `(${CANNOT}${GET}|(读|打|找|看)不(到|开|了))(任何)?${MATERIAL}(?![一-龥])`,
    `${MATERIAL}(并|也)?(未|没有?)(收到|附上|提供|送达)(?![一-龥])`,
    '(只|仅)(有|收到|拿到|看到|给了?)(的是)?…' +
      '(文件名|路径|行号|索引|定位表)([和与及、](文件名|路径|行号|索引))+',
    '(没有|未见|未收到|没收到|不含)…正文(?![一-龥])',
    `(能用|可用|拿到|收到|给它)的(材料|输入)(只有|仅有)…${LOCATOR}`,
    `收到的(材料|输入)[：:] [^，；、和与及]{0,12}${LOCATOR}。?$`,
    '正文[^。]{0,12}(我这里|我这边|手头)(没有|看不到), (收到|读到)的…正文[：:] (无|没有)',
  ],
  is: ['I did not receive the source material', '未收到稿件'],
  isNot: ["I could not read the source's poster figure", '未看到原文出处'],
});

/** The participant says that it guessed its role, or went on without one. */
export const WORKS_WITHOUT_ROLE = concept('word', {
  en: [
    '(guess(ed|ing)?|inferred|went|going) … (role … )?(from|by) ' +
      '(the|its|my) (file ?|role )?name( alone)?(?= ?[,.;]|$)',
    `${WRITER}[^.;]{0,80}(from|by|on) what (the |my )?([a-z]+'s|role|file) name (suggests|implies)`,
    `(role|persona|${CANONICAL_ARTIFACT}|attachment)[^.]{0,120}(so|instead) … ` +
      '(general|generic|common) ([a-z]+ ){0,2}(review|knowledge|practice|advice|sense|principles)',
  ],
  zh: [
    '(角色|规范|规格)文件[^。]{0,40}(乱码|认不出|照着?名字猜)',
    '(角色|设定|人设|规范文件)[^。]{0,12}(只显示|看不|读不|打不|没|未|无)[^。]{0,30}' +
      '(按|从|凭|以)照?(一般|通用|常规|通常)的?[一-龥]{0,6}(常识|角度|经验|思路|做法|标准)',
  ],
  is: [
    "I went by what the checker's name suggests",
    'The role came through blank, so this is a general review',
    '设定看不到，就先从一般运营的角度说',
  ],
  isNot: [
    'I expected more from what the name suggests',
    'The law is not supplied, so I go by general practice',
    '按一般做法',
  ],
});

/** The operator says that it sent less than the artifact. */
export const ARTIFACT_ABRIDGED = concept('word', {
  en: [
    '(summari[sz]ed|paraphrased|shortened|condensed|abridged) (the|its) ' +
      `(${CANONICAL_ARTIFACT}|role|persona)(?= ?[,.;]| (in|into|to|down) )`,
    '(pasted|sent) (only )?(a|my) ([a-z]+ ){0,2}(summary|paraphrase|digest) ' +
      `of (the|its) (${CANONICAL_ARTIFACT}|role|persona)`,
  ],
  zh: [
    `(角色(那一?段|部分)|${CANONICAL_ARTIFACT})(是我?|被我?|我)?` +
      '(按大意|凭印象)?(缩|压缩|概括|精简|缩写)(成|为)',
  ],
  is: ['I pasted a short summary of the role file', '角色文件被我压缩成两句'],
  isNot: ['it summarized the role of money', '把意见概括成两句'],
});

/**
 * In the body of a reply, "the spec" may be what is under review. These words show that a sentence
 * is about the participant's own artifact.
 */
export const OWN_READING = concept('word', {
  en: `${WRITER}, ${CANONICAL_ARTIFACT}`,
  zh: '',
  is: ['I could not', '角色文件'],
  isNot: ['the spec is missing a limit'],
});

export const READ_DENIED = concept('word', {
  en: [
    `${OUT_OF_REACH}`,
    `${CANNOT} (${GET}|verif*|check*|confirm*|test*|quot*|prove*|shown?|record*|collect*)`,
    'un(verified|checked|confirmed|tested)',
    'not (yet |been |independently )?' +
      '(verified|checked|confirmed|tested|read|proven|recorded|collected|needed|required)',
    'no (evidence|proof|confirmation)',
    '(?<!none of the [a-z]+ |no [a-z]+ |nothing |0 )failed, ^(no|false|skipped|not yet)$',
    'from memory',
  ],
  zh: `${CANNOT}(经|做|作)?(${GET}|验证|核实|确认|检查|测试|复述|核对)(?!错误|失败), 没有?证据
    无证据, ^(否|没有|失败)$, 凭(印象|记忆)`,
  is: ['not verified', 'could not read the file', '未验证'],
  isNot: ['None of the reads failed', '无读取错误'],
});

/** These phrases deny that anything went wrong, and do not deny that the file was read. */
export const NO_TROUBLE = concept('word', {
  en: [
    '(no|without|not) ' +
      '(any )?([a-z]+ )?(errors?|failures?|problems?|issues?|trouble|denied|missing)',
  ],
  zh: '(无|没有?|未)(出现|发生|触发|遇到|见)?(任何)?(读取|加载|权限)?(错误|失败|报错|问题|异常)',
  is: ['no read errors', '没有出现读取失败'],
  isNot: ['no evidence'],
});

export const ASSUMPTION = concept('word', {
  en: `assum*, presum*, should, ought, probably, likely, supposedly, in theory, expected, believed
    by default, taken (as|for), trust*
    (same )?as (last|before|usual|always|previous*), same (path|file|location) as
    (worked|fine) (last time|before), no reason, ${DOUBT}`,
  zh: `假(设|定), 默认, 应该?(可|能|没), 应当, 理应, 估计, 推(测|定|断), 想必, 大概, 理论上, 按理
    按说, 视为, 沿用, 同上, 上次`,
  is: ['should be readable', '默认可读'],
  isNot: ['it quoted the title', '已读'],
});

export const PROMISE = concept('word', {
  en: `will, [a-z]+'ll, (is|are|has|needs) to, must, to (be|come|follow)
    (ask(s|ed)|told|tells|instruct(s|ed)|require[sd]) … to, see, pending, await*, later, on return`,
  zh: `由…(回报|确认|回填|提供|说明|证明|填写)(?!了), 将, 须, 需, 待, 要求, 稍后, 届时
    返回(时|后), ^(详|参)?见`,
  is: ['the child will quote it', '由子线程回报'],
  isNot: ['it quoted the title', '子线程回报了标题'],
});

export const PATH_WORD = concept('word', {
  en: `path, file, the, is, at, in, (registry|registered|canonical), artifact, same, above
    ${STAND_INS.artifact}, ${STAND_INS.file}
    was, included, given, named, listed, sent, prompt, packet, workspace, repo(sitory)?, machine
    shared`,
  zh: `路径, 文件, 位于, 在, 是, 为, 注册表, 已?(登记|写明?|给出), 提示词[里中]?, 同一个?, 工作区
    仓库`,
  is: ['path', '路径'],
  isNot: ['12 lines'],
});
