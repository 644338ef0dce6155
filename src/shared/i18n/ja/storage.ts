export const STORAGE = {
  'cause.diskFault': 'ディスクに空きがないか、故障しています',
  'cause.cannotOpen': 'データフォルダーに書き込めません',
  'cause.newerDatabase': 'データが新しいバージョンのRoshamboで作られています',
  'cause.macPrivacy':
    'macOS に許可されていません。「システム設定 → プライバシーとセキュリティ → ファイルとフォルダ」で Roshambo を許可してください',
  'cause.damaged': 'ファイルが破損しています',
  'allowed.roomKey': 'null、またはRoshamboが保存する教室キー',

  'store.setAside':
    'このコンピューターのデータベースが破損していたため、新しく作り直しました。教室の記録はクラスフォルダーから復元されます。バックアップを取り込むこともできます。破損したファイルは、次に児童か授業を削除するまで {path} として残します。',
  'store.unsaved':
    'このコンピューターに保存されていない記録や変更があります：{cause}。いま終了すると失われるおそれがあります。',
  'store.keepOpen': 'Roshamboを開いたままにする',
  'store.quitAnyway': 'このまま終了する',
  'store.upgrading': '授業の記録をこのバージョン用に更新しています…',

  'files.roshambo': 'Roshamboのバックアップ',
  'backup.saved':
    '{rounds, number}回分の記録のバックアップを {path} に保存しました。児童の名前が含まれるため、安全な場所に保管してください。',
  'backup.newer': 'バックアップ {path} は、新しいバージョンのRoshamboで作られています。',
  'backup.cutShort': 'バックアップ {path} の末尾が欠けています。それ以外は取り込みました。',
  'import.nothing':
    '何も取り込んでいません：{path} に、読み込めるバックアップや授業ファイルがありません。',
  'import.notSaved': '取り込んだ内容は保存されていません：{cause}。',

  'folder.notALog': '{path} は破損しているか、この教室のものではないため、読み飛ばしています。',
  'folder.newer':
    '{path} は、新しいバージョンのRoshamboで作られています。このコンピューターのRoshamboを更新してください。',
  'folder.notDownloaded':
    '{path} がダウンロードされていません。クラスフォルダーをこのコンピューターに常に保持するよう、同期ソフトを設定してください。',
  'folder.losesFiles': 'Roshamboがクラスフォルダー {path} に書き込んだ内容を読み出せません。',
  'folder.cannotRemove': 'クラスフォルダーの古いファイルを削除できませんでした。{problem}',
  'folder.otherRoom':
    'クラスフォルダー {path} は別の教室のものなので、このコンピューターは同期していません。',
  'folder.codeReplaced':
    'この教室の先生用コードが新しくなりました。教室の新しい設定ファイルを読み込むか、新しいコードを入力してください。',
  'folder.needsKey':
    'クラスフォルダー {path} は、その教室のキーがないと読み込めません。教室の設定ファイルを --config で指定するか、その教室のコンピューターを使ってください。',
  'room.codeMade':
    '教室の先生用コードが新しくなりました。設定をもう一度保存して、児童用の各コンピューターで読み込んでください。',
  'room.needsTeachersComputer': 'この操作は先生用のコンピューターで行ってください。',

  'erase.done': '削除しました。教室のほかのコンピューターでは、次の同期のときに削除されます。',
  'erase.inLesson': 'この名前は、授業「{label}」の名前または指示に残っています。',

  'flag.needs': '{flag} には {other} も必要です。',
};
