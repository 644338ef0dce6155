export const LESSONS = {
  'cause.full': 'ディスクがいっぱいです',
  'cause.readOnly': 'ディスクが読み取り専用です',
  'cause.denied': 'アクセス権がありません',
  'cause.missing': 'ファイルまたはフォルダーがありません',
  'cause.notAFolder': 'パスの一部がフォルダーではありません',
  'cause.inTheWay': '同じ名前のファイルがあります',
  'cause.isAFolder': 'これはフォルダーです',
  'cause.busy': 'ほかのプログラムが開いています',
  'cause.noAnswer': 'ドライブ、ネットワーク、または同期ソフトが応答しません',
  cannotWrite: '{path} に書き込めません：{cause}。',
  cannotRead: '{path} を読み込めません：{cause}。',

  'lessons.unnamed': '授業 {id}',
  'lessons.ofDay': '{moment, date, long}の授業',
  'lessons.notSaving':
    '記録を保存できていません：{cause}。Roshamboを開いたままにしておけば、解決後に保存されます。',
  'lessons.newer':
    '授業ファイル {file} は新しい版のRoshamboのものです。変更せず、集計にも含めていません。',
  'lessons.damaged': '{label}：破損した{lines, number}行を読み飛ばしました。',
  'lessons.missing': 'その授業はもうありません。',
  'lessons.started': '「{label}」を始めました。',
  'lessons.renamed': '名前を「{label}」に変更しました。',
  'lessons.deleted': '授業を削除しました。',
  'lessons.erased': '{rounds, number}回分の記録からこの名前を削除しました。',
  'lessons.exported': '{rounds, number}回分の記録を {path} に書き出しました。',
  'lessons.mysteryRedrawn':
    'ルールを引き直しました。記録が混ざらないよう、新しい授業を始めてください。',

  'allowed.oneOf': '{options} のいずれか',
  'allowed.someOf': '{options} から1つ以上を選んだリスト',
  'allowed.between': '{least}〜{most}の整数',
  'allowed.yesOrNo': 'true または false',
  'allowed.path': 'パス',
  'allowed.pinHash': 'null、または先生用ページが保存する形式のハッシュ',

  'json.tooLarge': '{path} は大きすぎます。上限は {limit} です。',
  'json.empty': '{path} は空です。',
  'json.invalid': '{path} の{line}行目：正しいJSONではありません（{fault}）。',
  'json.notAnObject': '{path} の内容は、波かっこで囲んだ1つのオブジェクトにしてください。',
  'json.twice': '{path}：「{key}」が2回指定されています。1つにしてください。',

  'settings.unknownKey': '{path}：「{key}」は不明なキーです。使えるキー：{keys}。',
  'settings.wrongValue': '{path}：「{key}」には{allowed}を指定してください。',
  'settings.newer': '{path} は新しい版のRoshamboのものなので、変更していません。',
  'settings.rewritten':
    'Roshamboの実行中に {path} が削除されました。設定は書き直しましたが、一緒に削除された授業は戻りません。',
  'settings.enterKiosk': 'キオスク用の設定です。「キオスクを開始」を選んでください。',
  'settings.keptAs': '破損したファイルは {path} として残してあります。',
  'settings.restored': '最後に正常だった設定を使っています。',
  'settings.reset': '初期設定を使っています。',
  'settings.fixed': '「{key}」は --config ファイルで指定されています。そちらで変更してください。',
  'settings.saved': '設定を {path} に保存しました。',
  'settings.loaded': '設定を {path} から読み込みました。',

  'pin.locked': '先生用PINが必要です。',
  'pin.wrong': 'PINが違います。',
  'pin.wait': '入力の間違いが続きました。{seconds, number}秒お待ちください。',
  'pin.lost': '設定が破損し、PINも失われました。リセットの方法はマニュアルをご覧ください。',
  'pin.notSaved': 'PINは変更されていません。',
  'pin.set': 'PINを設定しました。',

  'request.refused': 'その操作は受け付けられませんでした。',
  'request.failed': '問題が発生しました。詳しくはデータフォルダーのログをご覧ください。',
  'files.saved': '{path} を保存しました。',
  'allowed.anyOf': '{options} から任意に選んだリスト',
  'allowed.folder': 'null、またはフォルダーのパス',

  'lessons.notALesson': '{file} は授業ファイルではありません。',
  'lessons.copied': '{rounds, number}回分の記録を {path} にコピーしました。',
  'lessons.mysteryUnplayed': 'この授業では、まだだれも「なぞの相手」と勝負していません。',
  'lessons.mysteryChanged': 'この授業では複数のルールが使われました。',

  'files.noFolder': '{path} というフォルダーはありません。',
  'files.wouldDestroy':
    '保存しませんでした。{path} はRoshamboの授業または設定のファイルです。別の名前にしてください。',
  'files.more': 'ほかに{files, number}個のファイルがあります。',

  'import.done':
    '新しい記録を{fresh, number}回分取り込みました。取り込み済み：{known, number}回分。',
  'import.erased': '以前に消去されたため除外：{rounds, number}回分。',
  'import.strangers': '{files, number}個のファイルは授業ファイルではありません：{names}',
  'import.tooMany':
    '{path} のファイルが{limit, number}個を超えています。授業の入ったフォルダーを選んでください。',

  'folder.gone': 'クラスフォルダー {path} が見つかりません。ドライブは接続されていますか？',
  'folder.silent': 'クラスフォルダー {path} が応答しません。',
  'folder.partial':
    'クラスフォルダーを読めなかったため、ほかのコンピューターの記録が欠けている可能性があります。',
  'folder.tooMany': '{path} のファイルが{limit, number}個を超えています。残りは読み込まれません。',
  'folder.tooManyErasures':
    'クラスフォルダーの削除記録が{limit, number}件を超えました。残りはこのコンピューターに反映されません。新しいクラスフォルダーを使ってください。',
  'folder.misplaced': '{path} は別の授業のファイルです。',
  'folder.setAside': 'ファイルまたはフォルダーが妨げになっていたため、名前を変更しました: {path}',
  'folder.separated':
    'この教室専用のフォルダー {path} を作りました。同じ設定ファイルで設定したコンピューターは自動で切り替わります。',
  'folder.separatedAlone':
    'このコンピューターは {path} を使います。教室のほかのコンピューターでも同じフォルダーを選んでください。',
  'folder.madeSeparate':
    'フォルダー {path} を作りました。クラスフォルダーは設定ファイルか起動オプションで指定されています。そこにこのパスを書いてください。',

  'erase.which': '「{name}」という児童が複数います。児童の一覧から選んでください。',
  'erase.maybeElsewhere':
    '名前のわからないコンピューターにもコピーがあります。その先生用ページに削除の案内が出ます。',
  'erase.folderLater': 'クラスフォルダーの分は、書き込めるようになったときに消去します。',
  'erase.notChecked': '次のファイルには名前が残っている可能性があります：',
  'erase.unsure': '{file} の授業名や読めなかった行に、名前が残っている可能性があります。',
  'erase.kept': 'すべてこのコンピューターに残します。',
  'erase.doneHere': 'このコンピューターからも削除しました。',
  'erase.onComputers':
    '次のコンピューターにコピーが残っています: {computers}。それぞれの先生用ページに削除の案内が出ます。',
  'erase.triesAgain': '次に起動したとき、もう一度試します。',
  'erase.unfinished': '削除が完了していません。',
  'erase.inRobot': 'この名前は、ほかの児童のロボット「{robot}」に残っています。',
  'erase.namesake':
    '「{name}」という児童がもう一人います。同じ子どもなら、そちらも削除してください。',
  'notes.damaged': '{path} は壊れているか、Roshambo が書いたものではありません。',
  'pupils.merged': '1人の児童にまとめました。記録、ロボット、星もいっしょです。',
  'pupils.parted': '別々の児童に戻しました。',
};
