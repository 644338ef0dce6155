export const CLASS_LISTS = {
  'classList.notText':
    '{path} はテキストファイルではありません。CSVで保存するか、名前をコピーしてここに貼り付けてください。',
  'classList.tooLong': '1クラスは{limit, number}人までです。',
  'classList.heading': '見出しとして扱いました：{row}',
  'classList.noName': '名前がないため除外：{row}',
  'classList.longName': '{limit, number}文字を超えるため除外：{row}',
  'classList.numbered': '同じ名前の児童には番号を付けました。',
  'classList.saved': '{name}（{pupils, number}人）を保存しました。',

  'teacher.classes.title': 'クラスの名簿',
  'teacher.classes.about': '名簿があれば、児童は名前を入力せずに選べます。',
  'teacher.classes.add': 'クラスを追加',
  'teacher.classes.edit': '編集',
  'teacher.classes.size': '{pupils, number}人',
  'teacher.classes.confirmDelete': '「{name}」の名簿を削除しますか？ 記録は残ります。',
  'teacher.classes.name': 'クラス名',
  'teacher.classes.paste': 'ここに名前を貼り付けてください',
  'teacher.classes.load': 'ファイルを読み込む',
  'teacher.classes.columns': '名前に使う列',
  'teacher.classes.save': 'クラスを保存',
};
