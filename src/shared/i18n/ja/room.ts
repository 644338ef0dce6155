export const ROOM = {
  'teacher.sections.lesson': 'この授業',

  'room.lessons.free.title': '自由な授業',
  'room.lessons.free.blurb':
    '活動は先生が選びます。メニューには、「設定」→「ゲーム」でチェックした項目が表示されます。',
  'room.lessons.fair.title': 'じゃんけんは 公平？',
  'room.lessons.fair.blurb':
    '公平なコンピューターと10回勝負し、運の偏りがならされていく様子を見ます。',
  'room.lessons.mystery.title': 'なぞの ルールを 見つけよう',
  'room.lessons.mystery.blurb': '児童は10回勝負してルールを予想します。答えは先生が発表します。',
  'room.lessons.random.title': 'ランダムに 出せるかな？',
  'room.lessons.random.blurb': 'エスパーと30回勝負し、人にはくせがあることを確かめます。',
  'room.lessons.robot.title': 'ロボットを 作ろう',
  'room.lessons.robot.blurb':
    '児童はロボットタワーに挑戦してから、リーグに出すロボットを作ります。',
  'room.plan.kind': '授業の種類',
  'room.plan.oneMatch': '1人1試合のみ',
  'room.plan.listedOnly': '名簿にある名前だけを受け付ける',
  'room.games.alone':
    'この設定はこのコンピューターに適用されます。ここで「自由な授業」を開始すると、チェックしたゲームが教室全体にも適用されます。',
  'room.games.shared':
    '「自由な授業」では、チェックしたゲームが教室全体に適用されます。その他の設定はこのコンピューターに適用されます。',
  'room.games.set':
    '現在は授業「{lesson}」がメニューを決めています。この設定は、その授業以外のときにこのコンピューターに適用されます。',

  'room.noLesson': '進行中の授業はありません',
  'room.nobody': '児童が名前を入力すると、ここに表示されます。',
  'room.pause': '全員を一時停止',
  'room.resume': '再開',
  'room.isPaused':
    '全員を一時停止しています。一時停止は{minutes, number}分以内に自動的に解除されます。',
  'room.slides': 'スライドを表示',
  'room.worksheet': 'ワークシート',
  'room.knockout.start': 'トーナメントを開始',
  'room.knockout.continue': '進行中のトーナメントを続ける',
  'room.bring': '今すぐこの授業へ移動させる',
  'room.brought': '全員をこの授業へ移動しています。これまでの対戦記録は残ります。',

  'room.register': '参加状況',
  'room.register.done': '{pupils, number}人中{done, number}人が完了',
  'room.tile.notStarted': '未開始',
  'room.tile.progress': '{done, number}/{of, number}',
  'room.tile.done': '完了',
  'room.tile.finishing': '前の授業に参加中',
  'room.tile.left': '{computer} を使っていました',
  'room.strays.finishing': '前の授業の試合中：{computers}。',
  'room.strays.otherLesson': '別の授業に参加中：{computers}。',
  'room.strays.notSynced': '未同期：{computers}。',
  'room.strays.notSaving': '対戦記録を保存できません：{computers}。',
  'room.strays.notPaused': '一時停止していません：{computers}。',
  'room.strays.gone': '接続が切れました：{computers}。',

  'room.names.waiting': '児童が入力した名前{count, number}件が確認待ちです',
  'room.names.about':
    'キオスクモードや教室では、入力された名前を先生が許可するまで、ほかの児童には番号が表示されます。',
  'room.names.allow': '「{name}」を許可',
  'room.names.allowAll': 'これらの名前をすべて許可',
  'room.names.allowed':
    '新たに{count, number}件の名前が、ほかの児童にも表示されるようになりました。',
  'room.names.hidden': 'プレイヤー{number, number}',
  'room.needsCode':
    'これは児童用のコンピューターです。ここでその操作をするには先生用コードが必要です。',
  'room.codeTypo':
    '先生用コードが正しくありません。1文字ずつ確認してください。コードは4文字ずつ6組です。',
  'room.codeOfOtherRoom': 'その先生用コードは別の教室のものか、すでに変更されています。',

  'room.lessonIs': 'じゅぎょう：{lesson}',
  'room.paused': 'ちょっと ストップ',
  'room.paused.look': '先生の ほうを 見よう。ゲームは あとで つづきから できるよ。',
  'room.paused.ends': 'おそくても {minutes, number}分で、また あそべるように なるよ。',
  'room.paused.lift': '先生用：このコンピューターの一時停止を解除',
  'room.notListed': 'その 名前は めいぼに ないよ。自分の 名前を えらぶか、先生に 聞いてね。',
  'room.nextPlayer': 'きみの しあいは 終わったよ。つぎの人に こうたいする？（はい／いいえ）',
  'greeting.newLesson': '新しい じゅぎょうが 始まったよ：{lesson}',
  'greeting.resumed': 'しあいの つづきを {round, number}回目から 始めるよ。',
  'greeting.matchDone': 'きみの しあいは 終わったよ。この じゅぎょうでは、ひとり 1しあいだよ。',
  'greeting.hasRobots':
    '「{name}」という 人が、もう ロボットを 作っているよ。きみで なければ、「こうたい」を えらんで、名前に 1文字 足してね。',

  'room.mysteryKept':
    'ほかの人と なぞの相手の きろくは、先生が ルールを 発表するまで 見られないよ。',
  'room.slide.guesses': 'みんなは どの ルールだと 思う？',
  'room.slide.noGuesses': 'まだ だれも 予想していないよ。',
  'room.slide.reveal': 'なぞの ルールは…',
  'room.slide.right': '{guesses, number}この 予想のうち、{right, number}こが 当たり。',
};
