// The lexicon is written in simplified Chinese. Each pair here gives one of its characters and
// then the traditional form.
const PAIRS = `
拟擬 会會 话話 线線 编編 调調 协協 总總 员員 发發 当當 对對 见見 报報 结結 复復 输輸 论論 评評
审審 读讀 内內 点點 规規 范範 义義 词詞 设設 说說 载載 体體 类類 状狀 态態 执執 运運 号號 项項
参參 与與 径徑 证證 据據 严嚴 务務 骤驟 验驗 检檢 写寫 过過 败敗 来來 历歷 试試 轮輪 旧舊 须須
应應 请請 许許 准準 无無 没沒 并並 则則 将將 经經 启啟 动動 开開 创創 时時 错錯 误誤 断斷 贴貼
汇彙 转轉 实實 际際 仅僅 产產 质質 标標 签簽 记記 录錄 认認 确確 补補 适適 暂暫 纳納 采採 馈饋
笔筆 顶頂 语語 气氣 权權 绝絕 问問 访訪 头頭 样樣 数數 续續 节節 称稱 档檔 资資 条條 约約 为為
于於 从從 们們 这這 个個 还還 关關 机機 种種 选選 处處 换換 导導 额額 频頻 网網 页頁 邮郵 册冊
级級 阶階 单單 独獨 亲親 乱亂 码碼 备備 门門 识識`;

const TRADITIONAL = new Map(
  PAIRS.trim()
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair]),
);

/** A class in square brackets is matched whole, so that the characters in it are left alone. */
const CLASS_OR_CHINESE_CHARACTER = /\[[^\]]*\]|[\u4e00-\u9fff]/g;

/** Returns a pattern in which each simplified character also matches its traditional form. */
export const withTraditionalForms = (pattern: string): string =>
  pattern.replace(CLASS_OR_CHINESE_CHARACTER, (character) => {
    const pair = TRADITIONAL.get(character);
    return pair ? `[${pair}]` : character;
  });
