export const RESULTS = {
  'results.title': 'けっか',
  'results.whose': 'だれの きろく',
  'results.scopes.player': 'この プレイヤー',
  'results.scopes.lesson': 'この じゅぎょう',
  'results.scopes.all': 'すべての じゅぎょう',
  'results.scopes.dates': '期間を 決める',
  'results.classes': 'クラス',
  'results.lessons': 'じゅぎょう',
  'results.from': 'はじめの日',
  'results.to': 'おわりの日',
  'results.date': '{day, date, medium}',
  'results.dateRange': '{from, date, medium}〜{to, date, medium}',
  'results.opponent': '相手',
  'results.robots': 'ロボット',
  'results.seededKind': '{opponent}（シード値あり）',
  'results.rounds': '{rounds, number}回',
  'results.pupilCount': '{pupils, number}人',
  'results.cautions.mind-reader':
    'エスパーは 勝とうと するので、3分の1ずつに なるとは かぎらないよ。',
  'results.cautions.mystery': 'なぞの相手は 公平では ないかも しれないよ。',
  'results.cautions.friend': 'これは 人どうしの 勝負の きろくだよ。',
  'results.cautions.robot':
    'ロボットは ルールどおりに 出すので、3分の1ずつに なるとは かぎらないよ。',
  'results.mixedRules': 'ちがう なぞの ルールの きろくが まざっているよ。',
  'results.repeats':
    'シード値が 同じだと 同じ 出方を くり返すので、公平かどうかは {rounds, number}回分だけで しらべているよ。',
  'results.exportLesson': 'この授業を書き出す',
  'results.exportAll': 'すべての授業を書き出す',
  'results.leftOut': 'ここでは 数えていない きろく：',
  'results.leftOutKind': '{kind}：{rounds, number}回',
  'results.counting': 'きろくを 数えているよ',
  'results.empty': 'まだ きろくが ないよ',
  'results.howToFill':
    '「じゃんけん」「数字で ぽん」「運だめし」「しあい」で あそぶと、ここに きろくが 出るよ。',
  'results.pupils': '児童',
  'results.morePupils': 'さらに 表示',
  'results.waiting': 'まだ あそんでいない 人：{names}',
  'results.name': '名前',
  'results.noName': '（名前なし）',
  'results.roundsColumn': '回数',
  'results.sides.player': 'プレイヤー',
  'results.sides.opponent': '相手',
  'results.grid': '手の 組み合わせは 9通り',
  'results.gridOutcome': '{outcome}。',
  'results.shares': '3分の1に どれくらい 近い？',
  'results.shareGroups.score': '勝ち負け',
  'results.shareGroups.player': 'プレイヤーの 手',
  'results.shareGroups.opponent': '相手の 手',
  'results.expected':
    '線は 3分の1（33.3%）の ところ。{rounds, number}回なら {third, number, ::.#}回だよ。',
  'results.fifths.grid': '25とおりの 組み合わせ',
  'results.fifths.shares': 'ぐうぜんと どれくらい 近い？',
  'results.fifths.expected':
    '線は ぐうぜんの わりあい。勝ちと 負けは 5分の2、あいこと それぞれの 手は 5分の1。',
  'results.running': 'だんだん 3分の1に 近づく',
  'results.runningChart':
    'その回までの 勝ち、あいこ、負けの わりあいを 表す おれ線グラフ。同じ 数は 表でも 見られるよ。',
  'results.band':
    'コンピューターが 公平なら、授業 20回の うち 19回 いじょうは、3本の 線が ずっと 色の おびの 中に あるよ。',
  'results.logAxis': '回数（1目もりごとに 10倍）',
  'results.wholeShare': '全部',
  'results.bandColumn': 'ぐうぜんで 起こる はんい',
  'results.asTable': '表',
  'results.fairTitle': 'この コンピューターは 公平？',
  'results.evenTitle': '友だちの 出し方は、公平な コンピューターと にている？',
  'results.method': 'どうやって 計算しているの？',
  'results.evidence':
    '{what}：証拠の強さは {evidence, number, ::.#} です。判定には {needed, number} が必要です。',
  'results.evidenceMethod':
    '証拠の強さは、偶然以外の原因が、偶然の何倍うまく記録を説明できるかを表します。表示は100万までです。何度見ても、偶然のせいでこの画面に誤った判定が出るのは、授業20回に1回以下です。',

  'fairness.too-few': '回数が 少なくて、まだ わからないよ。',
  'fairness.needs': 'しらべるには {needed, number}回 いじょう ひつようだよ。もっと あそぼう！',
  'fairness.even': 'よく出す手も パターンも 見つからないよ。',
  'fairness.doubtful': 'うーん、あやしいね。',
  'fairness.uneven': 'ほぼ まちがいなく、公平では ないよ。',
  'fairness.caution.even': 'でも、ぜったいに 公平とは 言いきれないよ。',
  'fairness.caution.doubtful': 'ぐうぜんかも しれないよ。もっと あそんで たしかめよう。',
  'fairness.caution.uneven': 'ぐうぜんとは とても 考えにくいよ。',
  'fairness.luck': 'ぐうぜんでも こう なる ことが あるよ。',
  'fairness.shares': '相手の 出した手には かたよりが あるよ。',
  'fairness.order': '相手の 出した手には パターンが あるよ。',
  'fairness.method':
    'この検定では、それぞれの手の回数を3分の1と比べ、次に出した手の3つの表からパターンを探します。',

  'next.title': 'つぎに 出した手',
  'next.opponent': '相手が つぎに 出した手',
  'next.player': 'プレイヤーが つぎに 出した手',
  'next.after.own': '本人が 出した手の あと',
  'next.after.other': 'もう一方が 出した手の あと',
  'next.after.outcome': '本人の 勝ち・あいこ・負けの あと',
  'next.even': '強い パターンは 見つからないよ。',
  'next.doubtful': 'パターンが あるかも。',
  'next.uneven': 'はっきりした パターンが あるよ！',
  'next.howToRead':
    '行を 1つ えらんで 横に 見よう。つぎの 回に どの手が どれだけ 出たかが わかるよ。',
  'next.method':
    'それぞれの表は、同じ試合の中で連続する2回の組を数えています。よく出す手があるだけでは、試合ごとにその手が違っていても、パターンとは見なしません。そのため、短い試合が多いときは、強いパターンしか見つかりません。',

  'dots.title': 'ひとりひとりの 勝った 回数',
  'dots.axis': 'はじめの {rounds, number}回で 勝った 回数',
  'dots.pupil': 'ひとり分',
  'dots.chance': 'かくりつから 予想した 人数',
  'dots.column':
    '{wins, number}勝：{pupils, number}人。かくりつからの 予想は {expected, number, ::.#}人。',
  'dots.short': '回数が まだ 足りない 人：{pupils, number}人',

  'compare.open': 'くらべる',
  'compare.with': 'くらべる 相手',
  'compare.title': 'ならべて くらべる',
  'compare.even': '本当の ちがいは 見つからないよ。',
  'compare.doubtful': '本当に ちがいが あるのかも。',
  'compare.uneven': 'ほぼ まちがいなく、本当に ちがいが あるよ。',
  'compare.method':
    'この検定では、2つのドットプロットの点を比べます。それぞれに5つ以上の点が必要です。シード値を使った記録、友だちどうしの試合、両方に同じ記録が含まれる場合には使いません。',
  'results.group': 'グループ{group}',
  'groups.title': '2つのグループ',
  'groups.none': 'どちらでもない',
  'groups.nobody': '児童が対戦するか、授業に名簿を設定すると、ここに表示されます。',
  'groups.halve': '半分ずつに分ける',
  'groups.save': '保存して比べる',

  'replay.open': 'しあいを ふり返る',
  'replay.hint': '名前を えらぶと、その人の しあいを ふり返れるよ。',
  'replay.place': '{place, number}しあい目（全{matches, number}しあい）',
  'replay.key': '上が プレイヤーの 手、下が 相手の 手だよ。',
  'replay.earlier': '前の しあい',
  'replay.later': 'つぎの しあい',

  'slides.names': '名前',
  'slides.fullScreen': '全画面表示',

  'print.open': 'PDFで保存',
  'print.report': 'この結果のレポート',
  'print.paper': '用紙サイズ',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'USレター',

  'sheet.date': '日づけ',
  'sheet.me': '自分',
  'sheet.fair.1':
    'それぞれの ますに「勝ち」「あいこ」「負け」を 書きましょう。9つの ますのうち、自分が 勝つのは いくつですか。',
  'sheet.fair.2': 'これから 10回 勝負します。何回 勝つと 思いますか。理由も 書きましょう。',
  'sheet.fair.3':
    'ひとりを 1つの 点で 表した グラフを 見ましょう。たくさん 勝った 人は、じゃんけんが 上手なのでしょうか。理由も 書きましょう。',
  'sheet.fair.4': 'クラスで 勝負した 回数が ふえると、勝ちの 相対度数は どうなりますか。',
  'sheet.mystery.1':
    'じっけんの 計画を 立てましょう。どの手を 出しますか。それで 何が わかりそうですか。',
  'sheet.mystery.2': 'クラスの けっかを 見て、当てはまらない ルールを 線で 消しましょう。',
  'sheet.mystery.3': 'どの ルールでしょうか。どの グラフから わかりますか。',
  'sheet.mystery.4':
    'どの手も 同じ 回数ずつ 出すのに、公平では ない コンピューターは 作れますか。どうすれば できますか。',
  'sheet.random.1': '本当に ランダムに 出したら、エスパーは 30回中 何回 勝つでしょうか。',
  'sheet.random.2':
    '「自分で 考える」グループ：30回分の 手を 考えます。「さいころ」グループ：さいころで 決めます（1・2は グー、3・4は パー、5・6は チョキ）。ここに 書いてから 出しましょう。',
  'sheet.random.3': 'エスパーは、あなたの どんな くせを 見つけましたか。',
  'sheet.random.4': 'どちらの グループが 多く 負けましたか。それは ぐうぜんでしょうか。',
  'sheet.robot.if': 'もし…',
  'sheet.robot.play': 'そのとき 出す手は…',
  'sheet.robot.1':
    '「ロボットタワー」を 開いて、はじめの 3体に 勝ちましょう。それぞれ どんな ルールでしたか。',
  'sheet.robot.2':
    '自分の ロボットを 考えてから 作りましょう。ロボットは、上から 見て さいしょに 当てはまる ルールを 使います。',
  'sheet.robot.3':
    '自分の ロボットで タワーに ちょうせんしましょう。どの ロボットに 負けましたか。どこを かえますか。',
  'sheet.robot.4':
    'リーグの けっかを 見ましょう。どの ロボットに 負けましたか。となりの じゅんいとの 点数の ちがいは、ぐうぜんでしょうか。',
};
