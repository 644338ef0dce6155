export const SYSTEM = {
  'flag.misspelt':
    '{given} は不明なオプションです。{meant} ではありませんか？ 使えるオプション：{flags}。',
  'flag.takesNoValue': '{flag} に値は指定できません。',
  'flag.badValue': '{flag} に {value} は使えません。{allowed}を指定してください。',
  'flag.notAFolder':
    '--data-dir にはフォルダーを指定してください。{path} はフォルダーではありません。',

  'start.failed': 'Roshamboを起動できませんでした。',
  'start.unexpected': '予期しないエラーのため Roshambo を終了しました：{error}',
  'start.inUse':
    'データフォルダー {path} はコンピューター {computer} で使用中です。そちらのRoshamboを終了してください。',
  'start.noLock':
    'Roshamboの二重起動を確認できません。{path} にも {spare} にもロックを作成できません。',

  'files.save': '保存',
  'files.open': '開く',
  'files.chooseFolder': 'フォルダーを選ぶ',
  'files.nothingChosen': 'ファイルが選ばれていません。',
  'files.csv': '表計算（CSV）',
  'files.pdf': '文書（PDF）',
  'files.json': 'Roshamboのファイル',

  'appMenu.game': 'ゲーム(&G)',
  'appMenu.view': '表示(&V)',
  'appMenu.help': 'ヘルプ(&H)',
  'appMenu.about': 'Roshamboについて',
  'appMenu.quit': '終了',
  'appMenu.resetZoom': '実際のサイズ',
  'appMenu.zoomIn': '拡大',
  'appMenu.zoomOut': '縮小',
  'appMenu.togglefullscreen': '全画面',
  'appMenu.hide': 'Roshamboを非表示',
  'appMenu.hideOthers': 'ほかを非表示',
  'appMenu.edit': '編集',
  'appMenu.undo': '取り消す',
  'appMenu.redo': 'やり直す',
  'appMenu.cut': 'カット',
  'appMenu.copy': 'コピー',
  'appMenu.paste': 'ペースト',
  'appMenu.selectAll': 'すべてを選択',
  'appMenu.window': 'ウインドウ',
  'appMenu.minimize': 'しまう',
  'appMenu.close': '閉じる',

  'about.versions': 'Electron {electron}、Chromium {chrome}、Node {node}',
  'about.copyright': 'MITライセンス。© Roshamboの作者',
};
