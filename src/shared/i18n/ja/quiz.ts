export const QUIZ = {
  'quiz.invite': 'さいごに 問題が 3つ あるよ。',
  'quiz.open': '問題に 答える',
  'quiz.number': '問題 {number, number}/{of, number}',
  'quiz.send': 'この 答えに する',
  'quiz.thanks': 'ありがとう！ 答え合わせは 先生が するよ。',
  'quiz.askNow': '今すぐ問題を出す',
  'quiz.asked': '活動が終わっていない児童も、問題に答えられるようになりました。',
  'quiz.todo.guess': '予想がまだ',
  'quiz.todo.questions': '問題がまだ',
  'quiz.slides.answers': 'みんなは どう 答えた？',
  'quiz.slides.rightAnswers': '正しい 答え',

  'quiz.due.question': '公平な コンピューターが 5回 つづけて グーを 出した。次は どうなる？',
  'quiz.due.choices':
    '{choice, select, a {そろそろ パーが 出る} b {いきおいが あるから また グー} other {3つとも 同じくらい 出やすい}}',
  'quiz.due.why':
    'コンピューターは 前の 手を おぼえていない。どの 手の かくりつも、いつも 3分の1だよ。',
  'quiz.skill.question':
    '公平な コンピューターと 10回 して、ひとりは 7回、もうひとりは 2回 勝った。次に 多く 勝つのは？',
  'quiz.skill.choices':
    '{choice, select, a {上手な 7回の 人} b {どちらも 同じ} other {運が 向いてくる 2回の 人}}',
  'quiz.skill.why': '公平な コンピューターに 強い 人は いない。ちがいは ぐうぜんだよ。',
  'quiz.settle.question':
    '公平な コンピューターと しょうぶする。勝ちが 3分の1に 近く なりやすいのは いつ？',
  'quiz.settle.choices':
    '{choice, select, a {3000回の あと} b {3回の あと} other {回数は 関係ない}}',
  'quiz.settle.why': '回数が 多いほど、勝った わりあいは かくりつに 近づいていくよ。',

  'quiz.even.question': '相手は どの 手も 同じ 回数 出す。かならず 公平だと いえる？',
  'quiz.even.choices':
    '{choice, select, a {いえる。ぼうの 長さが 同じだから} b {いえない。決まった 順番かも しれない} other {勝ちと 負けが 同じ 数なら いえる}}',
  'quiz.even.why': '順番に 出しても ぼうの 長さは 同じ。でも 次の 手が わかってしまうよ。',
  'quiz.few.question': '相手は 3回 つづけて パーを 出さなかった。何が わかる？',
  'quiz.few.choices':
    '{choice, select, a {パーを ぜったい 出さない} b {次は かならず パー} other {まだ ほとんど わからない}}',
  'quiz.few.why': '公平な 相手でも 10回に 3回くらいは こうなる。もっと 回数が いるよ。',
  'quiz.disprove.question':
    '「パーを ぜったい 出さない」と 考えた。まちがいだと わかるには 何が ひつよう？',
  'quiz.disprove.choices':
    '{choice, select, a {パーが 1回 出ること} b {パーが 何回も 出ること} other {10回 パーが 出ないこと}}',
  'quiz.disprove.why': '合わない 例が 1つ あれば、その 考えは 消せるよ。',

  'quiz.runs.question': 'さいころで 3回の 手を 決める。この とおりの 順番で 出やすいのは どっち？',
  'quiz.runs.choices':
    '{choice, select, a {グー、グー、グー} b {パー、グー、チョキ} other {どちらも 同じ}}',
  'quiz.runs.why': 'どの 順番も 27回に 1回 出る。本当の ランダムでは 同じ 手が よく つづくよ。',
  'quiz.reader.question': 'エスパーは どうやって 人に 勝つ？',
  'quiz.reader.choices':
    '{choice, select, a {前に 出した 手から くせを 見つける} b {先に 相手の 手を 見る} other {運が いいだけ}}',
  'quiz.reader.why':
    'エスパーは 先に 手を ふうとうに 入れる。使えるのは きみが 前に 出した 手だけだよ。',
  'quiz.dice.question': 'さいころで 30回の 手を 決める。エスパーは 何回 勝つ？',
  'quiz.dice.choices': '{choice, select, a {0回} b {10回くらい} other {15回くらい}}',
  'quiz.dice.why': 'ランダムな 手は 読めない。勝ち、あいこ、負けの かくりつは どれも 3分の1だよ。',

  'quiz.order.question':
    'ルール1：いつも グー。ルール2：負けたら パー。この ロボットは 今 負けた。次に 出すのは？',
  'quiz.order.choices': '{choice, select, a {グー} b {パー} other {どちらかを ランダムに}}',
  'quiz.order.why':
    'アルゴリズムは 順番に 進む。ロボットは さいしょに 当てはまる ルールを 使うよ。',
  'quiz.copy.question':
    'ロボットは きみの 前の 手を まねする。きみは 今 グーを 出した。次に 勝てる 手は？',
  'quiz.copy.choices': '{choice, select, a {グー} b {パー} other {チョキ}}',
  'quiz.copy.why': 'ロボットは グーを 出す。パーは グーに 勝つよ。',
  'quiz.unbeatable.question': '長く つづけると、どの ロボットにも 負けこさないのは？',
  'quiz.unbeatable.choices':
    '{choice, select, a {ルールが いちばん 多い ロボット} b {リーグで 1位の ロボット} other {ランダムに 出す ロボット}}',
  'quiz.unbeatable.why': '決まった 出し方は 見やぶられる。ランダムな 手には それが ないよ。',

  'quiz.once.question': 'ゲームを 1回 テストしたら、うまく 動いた。何が わかる？',
  'quiz.once.choices':
    '{choice, select, a {バグは ない} b {その 場合は 動く} other {気を つけて 遊べば 動く}}',
  'quiz.once.why':
    'テストで わかるのは ためした 場合だけ。何回も しないと 見えない バグも あるよ。',
  'quiz.loop.question': 'コンピューターが ループより 上の 行で 手を えらぶ。どうなる？',
  'quiz.loop.choices':
    '{choice, select, a {毎回 同じ 手を 出す} b {毎回 えらびなおす} other {エラーで 止まる}}',
  'quiz.loop.why': 'ループより 上の 行は 1回だけ 動くよ。',
  'quiz.banana.question': 'どうして「バナナ」と 答えて テストする？',
  'quiz.banana.choices':
    '{choice, select, a {だれも 入れないから、しなくて いい} b {新しい 手を 教えるため} other {ゲームが ことわるか たしかめるため}}',
  'quiz.banana.why': '人は まちがえる。だから よい テストでは 正しくない 入力も ためすよ。',

  'quiz.pays.question': 'グーで 勝つと 2点。公平な コンピューターに いちばん とくな 手は？',
  'quiz.pays.choices':
    '{choice, select, a {グー。勝つ 回数が 多いから} b {グー。勝ったときの 点が 高いから} other {3つとも 同じ}}',
  'quiz.pays.why': 'どの 手も 3回に 1回 勝つ。でも 期待値は グーが いちばん 高いよ。',
  'quiz.mean.question': 'グーの 期待値は 1回あたり 3分の1点。どういう 意味？',
  'quiz.mean.choices':
    '{choice, select, a {何回も したときの 平均の 点} b {3回ごとに ちょうど 1点 ふえる} other {グーなら 負けない}}',
  'quiz.mean.why': '期待値は 平均だよ。1回で その 点に なることは ないよ。',
  'quiz.mix.question': 'グーの 点が 2倍に なった。負けない わりあいで いちばん 多い 手は？',
  'quiz.mix.choices': '{choice, select, a {グー} b {チョキ} other {パー}}',
  'quiz.mix.why': '点が 高いと 相手は グーを 出したくなる。パーは グーに 勝つよ。',
};
