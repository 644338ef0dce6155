export const UPGRADE = {
  'upgrade.notALesson': '{path} は授業ファイルではありません。',
  'upgrade.damagedLines': '{path}：破損した{lines, number}行を読み飛ばしました。',
  'upgrade.damagedNote': '{path} は破損しているか、Roshamboが作成したファイルではありません。',
  'upgrade.tooManyDeletions':
    '以前のファイルの削除履歴が{limit, number}件を超えています。超えた分は読み込んでいません。',
  'upgrade.setAside': 'Roshamboが使用できなかったファイルは {path} に残してあります。',
};
