export const TEACHING = {
  'teacher.sections.settings': '設定',
  'teacher.pages.charts': 'グラフ',
  'teacher.pages.classes': '名簿',
  'teacher.pupils.search': '児童を検索',
  'teacher.pupils.noneFound': 'その名前の児童やクラスはありません。',
  'teacher.pupils.open': '開く',
};
