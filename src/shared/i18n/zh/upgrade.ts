export const UPGRADE = {
  'upgrade.notALesson': '{path} 不是课堂文件。',
  'upgrade.damagedLines': '{path}：已跳过{lines, number}行损坏的内容。',
  'upgrade.damagedNote': '{path} 已损坏，或者不是 Roshambo 写入的文件。',
  'upgrade.tooManyDeletions':
    '旧文件中的删除记录超过{limit, number}条，Roshambo 已跳过超出的部分。',
  'upgrade.setAside': 'Roshambo 无法使用的文件已保存在 {path} 中。',
};
