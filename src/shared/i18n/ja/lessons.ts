export const LESSONS = {
  'cause.full': 'ディスクの空き容量がありません',
  'cause.readOnly': 'ディスクが読み取り専用です',
  'cause.denied': 'アクセス権がありません',
  'cause.missing': 'ファイルまたはフォルダーが見つかりません',
  'cause.notAFolder': 'パスの途中にフォルダーではないものがあります',
  'cause.inTheWay': '同じ名前のファイルがすでにあります',
  'cause.isAFolder': 'ファイルではなくフォルダーです',
  'cause.busy': 'ほかのプログラムが使用中です',
  'cause.noAnswer': 'ドライブ、ネットワーク、または同期ソフトが応答しません',
  cannotWrite: '{path} に書き込めません：{cause}。',
  cannotRead: '{path} を読み込めません：{cause}。',

  'lessons.unnamed': '授業 {id}',
  'lessons.ofDay': '{moment, date, long}の授業',
  'lessons.notSaving':
    '対戦記録を保存できていません：{cause}。Roshamboを開いたままにしておくと、問題が解決したときに保存されます。',
  'lessons.damaged': '{label}：破損した{lines, number}行を読み飛ばしました。',
  'lessons.missing': 'その授業はもうありません。',
  'lessons.started': '授業「{label}」を開始しました。',
  'lessons.renamed': '授業名を「{label}」に変更しました。',
  'lessons.deleted': '授業を削除しました。',
  'lessons.erased': 'その名前と{rounds, number}回分の記録を削除しました。',
  'lessons.exported': '{rounds, number}回分の記録を {path} に書き出しました',

  'allowed.oneOf': '{options} のいずれか',
  'allowed.someOf': '{options} から1つ以上を並べたリスト',
  'allowed.between': '{least}から{most}までの整数',
  'allowed.yesOrNo': 'true または false',
  'allowed.path': 'パス',
  'allowed.pinHash': 'null、または先生用ページが保存するハッシュ値',

  'json.tooLarge': '{path} は大きすぎます。上限は {limit} です。',
  'json.empty': '{path} は空です。',
  'json.invalid': '{path} の{line}行目：正しいJSONではありません（{fault}）。',
  'json.notAnObject': '{path} には、波かっこで囲んだオブジェクトを1つだけ書いてください。',
  'json.twice': '{path}："{key}" が2回指定されています。1つにしてください。',

  'settings.unknownKey': '{path}："{key}" は不明なキーです。使えるキー：{keys}。',
  'settings.wrongValue': '{path}："{key}" には{allowed}を指定してください。',
  'settings.newer': '{path} は新しいバージョンのRoshamboで作られているため、変更しませんでした。',
  'settings.rewritten':
    'Roshamboの使用中に {path} が削除されました。設定は保存し直しました。授業が見つからない場合は、バックアップを取り込んでください。',
  'settings.keptAs': '破損したファイルは {path} として残してあります。',
  'settings.restored': '最後に正常に動作した設定を使用しています。',
  'settings.reset': '既定の設定を使用しています。',
  'settings.fixed':
    '"{key}" は --config のファイルで指定されています。そのファイルで変更してください。',
  'settings.saved': '設定を {path} に保存しました',
  'settings.loaded': '設定を {path} から読み込みました',

  'pin.locked': 'この操作には先生用の暗証番号が必要です。',
  'pin.wrong': '暗証番号が違います。',
  'pin.wait': '間違えた回数が多すぎます。{seconds, number}秒お待ちください。',
  'pin.lost':
    '設定ファイルが破損し、暗証番号が失われました。リセットの方法はマニュアルをご覧ください。',
  'pin.notSaved': '暗証番号は変更されませんでした。',
  'pin.set': '暗証番号を設定しました。',

  'request.refused': '今はその操作はできません。',
  'request.failed':
    'エラーが発生しました。詳しくは、データフォルダーのログファイルをご覧ください。',
  'files.saved': '{path} を保存しました',
  'allowed.anyOf': '{options} から任意の項目を並べたリスト',
  'allowed.folder': 'null、またはフォルダーのパス',

  'lessons.mysteryUnplayed': 'この授業では、まだだれもなぞの相手と対戦していません。',
  'lessons.mysteryChanged': 'この授業の途中で、なぞのルールが変わりました。',

  'files.noFolder': 'フォルダー {path} がありません。',
  'files.wouldDestroy':
    '{path} はRoshamboのデータか設定の保存先のため、保存しませんでした。別の名前を指定してください。',
  'files.more': 'ほかに{files, number}個のファイルがあります。',

  'import.done':
    '新しい記録を{fresh, number}回分取り込みました。取り込み済みの記録：{known, number}回分。',
  'import.erased': '以前に削除された{rounds, number}回分の記録は取り込みませんでした。',
  'import.strangers': '次の{files, number}個はバックアップでも授業ファイルでもありません：{names}',
  'import.tooMany':
    '{path} には{limit, number}個を超えるファイルがあります。バックアップか授業ファイルが入っているフォルダーを選んでください。',

  'folder.gone': 'クラスフォルダー {path} が見つかりません。ドライブは接続されていますか？',
  'folder.silent': 'クラスフォルダー {path} が応答しません。',
  'folder.partial':
    'クラスフォルダーを読み込めなかったため、ほかのコンピューターの記録が含まれていない可能性があります。',
  'folder.tooMany':
    '{path} には{limit, number}個を超えるファイルがあります。超えた分は読み込みません。',

  'erase.which': '{name}という名前の児童が複数います。児童の一覧から該当する児童を選んでください。',
  'erase.kept': '何も削除していません。',
  'erase.inRobot': 'ほかの児童のロボット「{robot}」に名前が残っています。',
  'erase.namesake':
    '「{name}」という名前の児童がほかにもいます。同じ子であれば、その児童も削除してください。',
  'pupils.merged': '2人の児童を1人に統合しました。対戦記録、ロボット、星はすべて引き継がれます。',
  'pupils.parted': '別々の児童に戻しました。',
};
