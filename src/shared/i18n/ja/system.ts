export const SYSTEM = {
  'flag.misspelt':
    '{given} は不明なオプションです。{meant} の誤りではありませんか？使えるオプション：{flags}。',
  'flag.takesNoValue': '{flag} には値を指定できません。',
  'flag.badValue': '{flag} には {value} ではなく、{allowed}を指定してください。',
  'flag.notAFolder':
    '--data-dir にはフォルダーを指定してください。{path} はフォルダーではありません。',

  'start.failed': 'Roshamboを起動できませんでした。',
  'start.unexpected': '予期しないエラーのため、Roshamboを終了しました：{error}',
  'start.inUse':
    'データフォルダー {path} は、コンピューター {computer} で使用中です。そちらのRoshamboを終了してください。',
  'start.noLock':
    '{path} にも {spare} にもロックファイルを作成できないため、Roshamboがすでに起動しているかを確認できません。',

  'files.save': '保存',
  'files.open': '開く',
  'files.chooseFolder': 'フォルダーを選択',
  'files.nothingChosen': 'ファイルが選択されていません。',
  'files.csv': '表計算ファイル（CSV）',
  'files.pdf': '文書（PDF）',
  'files.json': 'Roshamboファイル',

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
